import { eliminate, type Equation, type Pivot } from './eliminate.ts';
import { POSITIONS, stepsShort, wrap, type Board } from './level.ts';

// Turns commute, so only how often each vane is turned matters: one equation modulo 8 for each vane.

export interface Solution {
  /** Vane indices, or null when there is proved to be no solution. */
  turns: number[] | null;
  /** Whether `turns` is proved to be the fewest. */
  shortest: boolean;
}

/** Partial solutions tried for each group of vanes before "fewest" is left unproved. */
const DEFAULT_BUDGET = 2_000_000;

/** A set of vanes, one bit each. */
type Vanes = number;

function listed(vanes: Vanes): number[] {
  const list: number[] = [];
  for (let rest = vanes; rest !== 0; rest &= rest - 1) list.push(31 - Math.clz32(rest & -rest));
  return list;
}

/** What turning each vane moves. It is nothing for a pinned vane, and for one that only repeats an earlier. */
function effectsOf({ links, pinned }: Board): Vanes[] {
  const effects: Vanes[] = [];
  links.forEach((linked, vane) => {
    const effect = linked.reduce((vanes, other) => vanes | (1 << other), 1 << vane);
    effects.push(pinned.includes(vane) || effects.includes(effect) ? 0 : effect);
  });
  return effects;
}

/** Splits the vanes into groups that no link joins. Their null spaces then add instead of multiplying. */
function groupsOf(effects: Vanes[]): Vanes[] {
  let groups: Vanes[] = [];
  effects.forEach((effect, vane) => {
    const joined = groups.reduce((all, group) => (group & all ? group | all : all), effect | (1 << vane));
    groups = groups.filter((group) => !(group & joined));
    groups.push(joined);
  });
  return groups;
}

/** Back-substitutes through every solution that could still beat the best, smallest counts first. */
function fewestTurns(
  system: Equation[],
  pivots: Pivot[],
  unknowns: number,
  budget: number,
): { counts: number[]; proved: boolean } {
  const order = listed(pivots.reduce((free, { unknown }) => free ^ (1 << unknown), (1 << unknowns) - 1));
  const freeCount = order.length;
  for (let at = pivots.length - 1; at >= 0; at--) order.push(pivots[at].unknown);
  const short = system.map((equation) => equation[unknowns]);
  const counts = order.map(() => 0);
  let best = { counts, total: Infinity };
  let work = 0;

  /** Sets how often an unknown is turned, and gives the most steps that any vane is then short. */
  function assign(unknown: number, count: number): number {
    const added = count - counts[unknown];
    counts[unknown] = count;
    let furthest = 0;
    for (let vane = 0; vane < short.length; vane++) {
      short[vane] = wrap(short[vane] - added * system[vane][unknown]);
      furthest = Math.max(furthest, short[vane]);
    }
    return furthest;
  }

  function search(depth: number, total: number): void {
    if (depth === unknowns) best = { counts: counts.slice(), total };
    if (depth === unknowns || (++work > budget && best.total < Infinity)) return;
    let first = 0;
    let stride = 1;
    if (depth >= freeCount) {
      const { equation, scale } = pivots[unknowns - 1 - depth];
      let rest = equation[unknowns];
      for (let unknown = 0; unknown < unknowns; unknown++) rest -= equation[unknown] * counts[unknown];
      first = wrap(rest) / scale;
      stride = POSITIONS / scale;
    }
    for (let count = first; count < POSITIONS; count += stride) {
      // A turn moves a vane one step at most, so the vane that is furthest short bounds what is left.
      if (total + count + assign(order[depth], count) < best.total) search(depth + 1, total + count);
    }
    assign(order[depth], 0);
  }

  search(0, 0);
  return { counts: best.counts, proved: work <= budget };
}

export function solve(board: Board, budget: number = DEFAULT_BUDGET): Solution {
  const effects = effectsOf(board);
  const turns: number[] = [];
  let shortest = true;
  for (const group of groupsOf(effects).map(listed)) {
    const handles = group.filter((vane) => effects[vane] !== 0);
    const system = group.map((vane) => {
      const equation = handles.map((handle) => (effects[handle] >> vane) & 1);
      equation.push(stepsShort(board.start[vane], board.target));
      return equation;
    });
    const pivots = eliminate(system, handles.length);
    if (!pivots) return { turns: null, shortest: false };
    const { counts, proved } = fewestTurns(system, pivots, handles.length, budget);
    handles.forEach((handle, at) => {
      for (let count = 0; count < counts[at]; count++) turns.push(handle);
    });
    shortest &&= proved;
  }
  return { turns, shortest };
}
