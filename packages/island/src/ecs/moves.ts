import type { World } from 'koota';
import { kindNamed, type Placement } from '../rules/content.ts';
import { obstacleTo, type Obstacle } from '../rules/placement.ts';
import type { Point } from '../rules/terrain.ts';
import { build, demolish, isOver, setPlans, siteAt } from './buildings.ts';
import { Plans, Scenario, Treasury } from './traits.ts';

export type Work = ({ type: 'place' } & Placement) | ({ type: 'demolish' } & Point);

/** Plans are laid at the end of the queue, keep their turn when shifted, and can be dropped. */
type PlanEdit =
  | { type: 'plan'; plans: Placement[] }
  | { type: 'shift'; from: Point; to: Point }
  | ({ type: 'drop' } & Point);

export type Move = Work | PlanEdit;

export type Refusal =
  | Obstacle
  | { code: 'over' | 'nothing-built' | 'nothing-planned' | 'nothing-chosen' }
  | { code: 'gold'; cost: number }
  | { code: 'planned'; kind: string };

const isAt = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

const queueIn = (world: World): Placement[] => world.get(Plans)!.queue;

export const planAt = (world: World, point: Point): Placement | undefined =>
  queueIn(world).find((plan) => isAt(plan, point));

const obstacleIn = (world: World, placement: Placement): Obstacle | undefined =>
  obstacleTo(world.get(Scenario)!, placement, siteAt(world, placement)?.name);

function whyNotPlan(world: World, placement: Placement, others: Placement[]): Refusal | undefined {
  const rival = others.find((plan) => isAt(plan, placement));
  return rival ? { code: 'planned', kind: rival.kind } : obstacleIn(world, placement);
}

function whyNotBuild(world: World, placement: Placement): Refusal | undefined {
  const cost = kindNamed(world.get(Scenario)!, placement.kind)?.cost ?? 0;
  const isTooDear = cost > world.get(Treasury)!.gold;
  return obstacleIn(world, placement) ?? (isTooDear ? { code: 'gold', cost } : undefined);
}

export function whyNot(world: World, move: Move): Refusal | undefined {
  if (isOver(world)) return { code: 'over' };
  if (move.type === 'place') return whyNotBuild(world, move);
  if (move.type === 'demolish') return siteAt(world, move) ? undefined : { code: 'nothing-built' };
  const queue = queueIn(world);
  if (move.type === 'plan') {
    return move.plans
      .map((plan, at) => whyNotPlan(world, plan, [...queue, ...move.plans.slice(0, at)]))
      .find(Boolean);
  }
  const plan = planAt(world, move.type === 'drop' ? move : move.from);
  if (!plan) return { code: 'nothing-planned' };
  return move.type === 'shift' ? whyNotPlan(world, { ...plan, ...move.to }, queue) : undefined;
}

function amended(queue: Placement[], edit: PlanEdit): Placement[] {
  if (edit.type === 'plan') return [...queue, ...edit.plans];
  if (edit.type === 'drop') return queue.filter((plan) => !isAt(plan, edit));
  return queue.map((plan) => (isAt(plan, edit.from) ? { ...plan, ...edit.to } : plan));
}

/** Makes a move, or changes nothing and says why not. */
export function makeMove(world: World, move: Move): Refusal | undefined {
  const refusal = whyNot(world, move);
  if (refusal) return refusal;
  if (move.type === 'place') build(world, move);
  else if (move.type === 'demolish') demolish(world, siteAt(world, move)!);
  else setPlans(world, amended(queueIn(world), move));
  return undefined;
}
