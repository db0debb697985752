import { select, t } from '@lingui/core/macro';
import { capitalised, listOf } from '@parlour/play/words';
import type { Advice } from '../../ecs/advice.ts';
import type { Move, Refusal } from '../../ecs/moves.ts';
import type { Content, Placement } from '../../rules/content.ts';
import type { Obstacle } from '../../rules/placement.ts';
import { pointOf } from '../../rules/terrain.ts';
import { describeObstacle } from '../../words/faults.ts';
import { called, codeOf, describePoint, named } from '../../words/names.ts';

export const warehouseCalled = (name?: string): string => (name ? called(name) : t`the planned warehouse`);

const REFUSALS = {
  over: t`The game is over`,
  'nothing-built': t`Nothing to demolish here`,
  'nothing-planned': t`Nothing is planned here`,
  'nothing-chosen': t`Choose a building first`,
};

export function describeRefusal(refusal: Refusal): string {
  if (refusal.code === 'gold') return t`Need ${refusal.cost} gold`;
  if (refusal.code === 'planned')
    return t`A ${select(codeOf(refusal.kind), { other: `${named(refusal.kind)}` })} is planned here`;
  return (
    REFUSALS[refusal.code as keyof typeof REFUSALS] ?? capitalised(describeObstacle(refusal as Obstacle))
  );
}

export const describePlans = ([first, ...rest]: Placement[]): string =>
  rest.length === 0 && first
    ? t`a ${select(codeOf(first.kind), { other: `${named(first.kind)}` })} at ${describePoint(first)}`
    : t`${rest.length + 1} buildings`;

export function describeMove(move?: Move): string {
  switch (move?.type) {
    case 'place':
      return t`the ${select(codeOf(move.kind), { other: `${named(move.kind)}` })} at ${describePoint(move)}.`;
    case 'demolish':
      return t`demolishing at ${describePoint(move)}.`;
    case 'plan':
      return t`planning ${describePlans(move.plans)}.`;
    case 'shift':
      return t`moving the plan from ${describePoint(move.from)} to ${describePoint(move.to)}.`;
    case 'drop':
      return t`dropping the plan at ${describePoint(move)}.`;
    default:
      return t`the wait.`;
  }
}

function describeOrder(order: Placement[]): string {
  const [{ kind }, place] = [order[0], describePoint(order[0])];
  const then = order
    .slice(1, 3)
    .map((next, at) =>
      order.findIndex((other) => other.kind === next.kind) <= at
        ? t`another ${select(codeOf(next.kind), { other: `${named(next.kind)}` })}`
        : t`a ${select(codeOf(next.kind), { other: `${named(next.kind)}` })}`,
    );
  return then.length > 0
    ? t`Build or plan a ${select(codeOf(kind), { other: `${named(kind)}` })} at ${place}, and after it ${listOf(then)}.`
    : t`Build or plan a ${select(codeOf(kind), { other: `${named(kind)}` })} at ${place}.`;
}

export function describeAdvice({ island, start }: Content, advice: Advice): string {
  switch (advice.code) {
    case 'no-warehouse':
      return t`Build a warehouse: without one there are no carriers.`;
    case 'walled-in':
      return t`${capitalised(warehouseCalled(advice.name))} is walled in. Undo, or demolish a building to open a way.`;
    case 'stranded':
      return t`No carrier can reach ${advice.name ? called(advice.name) : t`the plan at ${describePoint(pointOf(island, advice.cell))}`}. Clear a way, or build a warehouse by it.`;
    case 'unmade':
      return t`Nothing makes ${named(advice.good)}, and houses need ${named(advice.need)}. Build a ${select(codeOf(advice.maker.name), { other: `${named(advice.maker.name)}` })}.`;
    case 'short':
      return t`Full houses will use ${advice.used} ${select(codeOf(advice.need), { other: `${named(advice.need)}` })} a minute, and you make ${advice.made} ${select(codeOf(advice.good), { other: `${named(advice.good)}` })}. Build another ${select(codeOf(advice.maker.name), { other: `${named(advice.maker.name)}` })}.`;
    case 'build':
      return describeOrder(advice.order);
    case 'run':
      return t`This layout is enough to win. Run the clock.`;
    case 'stuck':
      return t`No way to win was found from here. Undo, or restart.`;
    case 'room':
      return t`Your houses have room for ${advice.room} of ${start.goal} people. Build more.`;
    case 'enough':
      return advice.good
        ? t`You have all that you need. More ${select(codeOf(advice.good), { other: `${named(advice.good)}` })} would bring people sooner.`
        : t`You have all that you need. More time would bring people sooner.`;
  }
}
