import type { Random } from '@parlour/play';
import { POSITIONS, wrap, type Board } from './level.ts';

/** Turns the handles backwards from a won village, which is what makes every level solvable. The rest are pinned. */
export function scramble(links: Set<number>[], handles: number[], mostTurns: number, random: Random): Board {
  const target = random.below(POSITIONS);
  const start = links.map(() => target);
  for (const handle of handles) {
    const turns = random.below(mostTurns + 1);
    for (const vane of [handle, ...links[handle]]) start[vane] = wrap(start[vane] - turns);
  }
  const pinned = [...links.keys()].filter((vane) => !handles.includes(vane));
  return { start, links: links.map((linked) => [...linked].sort((a, b) => a - b)), pinned, target };
}
