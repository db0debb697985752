import { eliminate, type Equation, type Pivot } from './eliminate.ts';
import { moversOf, POSITIONS, stepsShort, wrap, type Board } from './level.ts';

// Turns commute, so only how often each vane is turned matters: one equation modulo 8 for each vane.

export interface Solution {
  /** Vane indices, or null when there is proved to be no solution. */
  turns: number[] | null;
  /** Whether `turns` is proved to be the fewest. */
  shortest: boolean;
}

/** Partial solutions tried for each group of vanes before "fewest" is left unproved. */
const DEFAULT_BUDGET = 2_000_000;

/** Splits the vanes into groups that no link joins. Their null spaces then add instead of multiplying. */
function groupsOf({ links, pinned }: Board): number[][] {
  let groups = links.map((_, vane) => [vane]);
  links.forEach((linked, vane) => {
    if (pinned.includes(vane)) return;
    const joined = groups.filter((group) =>
      group.some((member) => member === vane || linked.includes(member)),
    );
    groups = [...groups.filter((group) => !joined.includes(group)), joined.flat()];
  });
  return groups;
}

/** The vanes worth turning. Of several that move just the same vanes, one stands for all. */
function handlesOf({ links, pinned }: Board, group: number[]): number[] {
  const byEffect = new Map<number, number>();
  for (const vane of group) {
    const effect = links[vane].reduce((bits, linked) => bits | (1 << linked), 1 << vane);
    if (!pinned.includes(vane)) byEffect.set(effect, Math.min(vane, byEffect.get(effect) ?? vane));
  }
  return [...byEffect.values()];
}

/** Back-substitutes through every solution that could still beat the best, smallest counts first. */
function fewestTurns(
  system: Equation[],
  pivots: Pivot[],
  unknowns: number,
  budget: number,
): { counts: number[]; proved: boolean } {
  const isFree = (unknown: number): boolean => pivots.every((pivot) => pivot.unknown !== unknown);
  const free = Array.from({ length: unknowns }, (_, unknown) => unknown).filter(isFree);
  const order = [...free, ...pivots.map(({ unknown }) => unknown).reverse()];
  const moved = order.map((unknown) => [...system.keys()].filter((vane) => system[vane][unknown]));
  const short = system.map((equation) => equation[unknowns]);
  const counts = order.map(() => 0);
  let best = { counts, total: Infinity };
  let work = 0;

  function search(depth: number, total: number): void {
    // A turn moves a vane one step at most, so the vane that is furthest short bounds what is left.
    let furthest = 0;
    for (const steps of short) furthest = Math.max(furthest, wrap(steps));
    if (total + furthest >= best.total || (++work > budget && best.total < Infinity)) return;
    if (depth === unknowns) {
      best = { counts: [...counts], total };
      return;
    }
    let first = 0;
    let stride = 1;
    if (depth >= free.length) {
      const { equation, scale } = pivots[unknowns - 1 - depth];
      let rest = equation[unknowns];
      for (let earlier = 0; earlier < depth; earlier++)
        rest -= equation[order[earlier]] * counts[order[earlier]];
      first = wrap(rest) / scale;
      stride = POSITIONS / scale;
    }
    for (let count = first; count < POSITIONS; count += stride) {
      counts[order[depth]] = count;
      for (const vane of moved[depth]) short[vane] -= count;
      search(depth + 1, total + count);
      for (const vane of moved[depth]) short[vane] += count;
    }
  }

  search(0, 0);
  return { counts: best.counts, proved: work <= budget };
}

export function solve(board: Board, budget = DEFAULT_BUDGET): Solution {
  const turns: number[] = [];
  let shortest = true;
  for (const group of groupsOf(board)) {
    const handles = handlesOf(board, group);
    const system = group.map((vane) => {
      const movers = moversOf(board, vane);
      return [
        ...handles.map((handle) => Number(movers.includes(handle))),
        stepsShort(board.start[vane], board.target),
      ];
    });
    const pivots = eliminate(system, handles.length);
    if (!pivots) return { turns: null, shortest: false };
    const { counts, proved } = fewestTurns(system, pivots, handles.length, budget);
    turns.push(...handles.flatMap((handle, at) => Array<number>(counts[at]).fill(handle)));
    shortest &&= proved;
  }
  return { turns: turns.sort((a, b) => a - b), shortest };
}
