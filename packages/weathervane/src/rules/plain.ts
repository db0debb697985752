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

// Published seeds and dailies depend on every draw that is made here.

/** Links run down a hidden order, so reasoning unpicks them one by one; a loop is a link that runs back up. */
const RECIPES = {
  easy: { linksIn: 1, pinnedShare: 0, loopShare: 0, mostTurns: 2 },
  medium: { linksIn: 2, pinnedShare: 0.15, loopShare: 0, mostTurns: 3 },
  hard: { linksIn: 2, pinnedShare: 0.2, loopShare: 0.25, mostTurns: 4 },
};

/** A village whose links may run anywhere. */
export function plainVillage(size: number, difficulty: keyof typeof RECIPES, random: Random): Board {
  const { linksIn, pinnedShare, loopShare, mostTurns } = RECIPES[difficulty];
  const order = random.shuffled(Array.from({ length: size }, (_, vane) => vane));
  const pinned = random.shuffled(order.slice(1)).slice(0, Math.round(size * pinnedShare));
  const handles = order.filter((vane) => !pinned.includes(vane));
  const links = order.map(() => new Set<number>());
  order.forEach((vane, rank) => {
    const earlier = handles.filter((handle) => order.indexOf(handle) < rank).slice(-4);
    for (const mover of random.shuffled(earlier).slice(0, 1 + random.below(linksIn))) links[mover].add(vane);
  });
  for (let loop = 0; loop < Math.ceil(size * loopShare) && handles.length > 1; loop++) {
    const from = 1 + random.below(handles.length - 1);
    links[handles[from]].add(handles[Math.max(0, from - 2 - random.below(3))]);
  }
  return scramble(links, handles, mostTurns, random);
}
