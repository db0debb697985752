import type { Board } from '../src/rules/level.ts';

/** The fewest turns, or null, by the textbook search: a queue of positions and a set of those seen. */
export function breadthFirst({ start, links, pinned, target }: Board): number | null {
  const handles = [...start.keys()].filter((vane) => !pinned.includes(vane));
  const seen = new Set([start.join('')]);
  const queue = [{ directions: start, depth: 0 }];
  for (const { directions, depth } of queue) {
    if (directions.every((direction) => direction === target)) return depth;
    for (const handle of handles) {
      const turned = directions.slice();
      for (const vane of [handle, ...links[handle]]) turned[vane] = (turned[vane] + 1) % 8;
      const key = turned.join('');
      if (!seen.has(key)) queue.push({ directions: turned, depth: depth + 1 });
      seen.add(key);
    }
  }
  return null;
}

/** The same search, tuned: three bits to a vane and a flat table. For up to seven vanes. */
export function packedBreadthFirst({ start, links, pinned, target }: Board): number | null {
  const pack = (directions: number[]): number =>
    directions.reduce((bits, direction, vane) => bits | (direction << (3 * vane)), 0);
  const every = (direction: number): number => pack(start.map(() => direction));
  const [goal, low, high] = [every(target), every(3), every(4)];
  const steps = [...start.keys()]
    .filter((vane) => !pinned.includes(vane))
    .map((vane) => pack(start.map((_, other) => Number(other === vane || links[vane].includes(other)))));
  const seen = new Uint8Array(8 ** start.length);
  let frontier = [pack(start)];
  seen[frontier[0]] = 1;
  for (let depth = 0; frontier.length > 0; depth++) {
    if (seen[goal]) return depth;
    const next: number[] = [];
    for (const state of frontier) {
      for (const step of steps) {
        // Adds to every vane at once, with no carry from one into the next.
        const turned = ((state & low) + step) ^ (state & high);
        if (!seen[turned]) next.push(turned);
        seen[turned] = 1;
      }
    }
    frontier = next;
  }
  return null;
}
