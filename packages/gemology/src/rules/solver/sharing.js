import { advance, canVanish, START, STUCK } from './columns.ts';
/** Past this many steps the question is dropped, and the heap gets the benefit of the doubt. */
const MAX_STEPS = 20000;
/**
 * False when a heap's columns cannot be shared out among its kinds so that each kind could vanish from
 * its share. However the gems are swapped about, such a heap is lost: two columns of 7 and 8, say,
 * holding five kinds of three gems each.
 */
export function canShareOut(heights, kindCounts) {
  const counts = kindCounts.filter((count) => count > 0).toSorted((a, b) => a - b);
  const room = [...heights];
  const tried = new Set();
  let steps = 0;
  function placeKind(kind) {
    if (!canVanish(room)) return false;
    if (kind >= counts.length - 1) return true;
    const key = String.fromCharCode(...room);
    if (tried.has(key)) return false;
    tried.add(key);
    return placeGems(kind, counts[kind], 0, START);
  }
  function placeGems(kind, left, column, state) {
    if (state === STUCK) return false;
    if (++steps > MAX_STEPS) return true;
    if (left === 0) return advance(state, 0) !== STUCK && placeKind(kind + 1);
    if (column === room.length) return false;
    for (let taken = Math.min(left, room[column]); taken >= 0; taken--) {
      room[column] -= taken;
      const fits = placeGems(kind, left - taken, column + 1, advance(state, taken));
      room[column] += taken;
      if (fits) return true;
    }
    return false;
  }
  return placeKind(0);
}
