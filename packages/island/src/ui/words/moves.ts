import { capitalised, plural } from '@parlour/play';
import type { Step } from '../../ecs/history.ts';
import type { Move, Refusal } from '../../ecs/moves.ts';
import { describeObstacle, needGold, type Kind, type Placement, type Point } from '../../rules/index.ts';

export const describePoint = ({ x, y }: Point): string => `${x},${y}`;

export const warehouseCalled = (name = 'the planned warehouse'): string => name;

export function describeRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'over':
      return 'The game is over';
    case 'gold':
      return needGold(refusal.cost);
    case 'nothing-built':
      return 'Nothing to demolish here';
    case 'nothing-planned':
      return 'Nothing is planned here';
    case 'nothing-chosen':
      return 'Choose a building first';
    case 'planned':
      return `A ${refusal.kind} is planned here`;
    default:
      return capitalised(describeObstacle(refusal));
  }
}

export const describeTooDear = ({ cost, name }: Kind): string =>
  `${needGold(cost)} for a ${name}. Nothing is chosen. With Plan on, you can lay it out now.`;

export const describeBuilt = (name: string, point: Point, walk: string, gold: number): string =>
  `Built ${name} at ${describePoint(point)}, ${walk}. ${gold} gold left.`;

export const describeDemolished = (name: string): string => `Demolished ${name}.`;

const describePlans = (plans: Placement[]): string =>
  plans.length === 1 ? `a ${plans[0].kind} at ${describePoint(plans[0])}` : `${plans.length} buildings`;

export const describePlanned = (plans: Placement[], queued: number): string =>
  `Planned ${describePlans(plans)}. ${queued} waiting for gold and the clock.`;

export const describeLifted = ({ kind }: Placement): string =>
  `Picked up the planned ${kind}. Choose where it goes.`;
export const describeLeft = ({ kind }: Placement): string => `The planned ${kind} stays where it was.`;
export const describeShifted = ({ kind }: Placement, to: Point): string =>
  `Moved the planned ${kind} to ${describePoint(to)}.`;
export const describeDropped = ({ kind }: Placement): string => `Dropped the planned ${kind}.`;
export const describeRaised = (name: string): string => `${name} has gone up.`;

export const describePlanning = (isPlanning: boolean): string =>
  isPlanning
    ? 'Planning. What you lay out goes up in order as gold allows, while the clock runs.'
    : 'Building at once.';

export const describeFirstTap = (preview: string): string => `${preview}. Tap again to put it there.`;

/** What is said after a move that leaves the ways blocked. */
export function describeHarm(harm: {
  stranded: number;
  hasWarehouse: boolean;
  wallsIn?: { name?: string };
}): string {
  const parts = [
    harm.wallsIn &&
      ` That walls in ${warehouseCalled(harm.wallsIn.name)}: undo it, or its carriers can go no further.`,
    harm.stranded > 0 && ` ${plural(harm.stranded, 'building is', 'buildings are')} unreachable.`,
    !harm.hasWarehouse && ' There is no warehouse: undo, or build one.',
  ];
  return parts.filter(Boolean).join('');
}

function describeMove(move?: Move): string {
  switch (move?.type) {
    case 'place':
      return `the ${move.kind} at ${describePoint(move)}`;
    case 'demolish':
      return `demolishing at ${describePoint(move)}`;
    case 'plan':
      return `planning ${describePlans(move.plans)}`;
    case 'shift':
      return `moving the plan from ${describePoint(move.from)} to ${describePoint(move.to)}`;
    case 'drop':
      return `dropping the plan at ${describePoint(move)}`;
    default:
      return 'the wait';
  }
}

/** `time` is where the clock stands afterwards, which is said if it has moved. */
export const describeStep = ({ move, ran }: Step, time: string): string =>
  `${describeMove(move)}.${ran > 0 ? ` The clock is paused at ${time}.` : ''}`;
