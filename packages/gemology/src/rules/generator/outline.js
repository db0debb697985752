import { MAX_SIDE } from '../board.ts';
import { TABLE_SIDE } from '../seating.ts';
/** A column's share of the gems, by its place from -1 at the left edge to 1 at the right. */
const PROFILES = [
  () => 1,
  (place) => 2 - Math.abs(place),
  (place) => 2 - place * place,
  (place) => 1 + Math.abs(place),
  (place) => 2 + place,
  (place) => 2 - place,
  (place) => 2 - 2 * Math.abs(Math.abs(place) - 0.6),
];
/** Column heights for a heap of `gems`: a block, peak, dome, valley, slope or twin peaks. */
export function outlineFor(gems, random) {
  const square = Math.ceil(Math.sqrt(gems));
  const side = Math.min(MAX_SIDE, Math.max(TABLE_SIDE, square));
  const width = Math.min(side, square + random.below(3));
  const profile = random.pick(PROFILES);
  const shares = Array.from({ length: width }, (_, column) =>
    profile((2 * column - width + 1) / (width - 1)),
  );
  const heights = shares.map(() => 0);
  const need = (column) => (heights[column] < side ? shares[column] / (heights[column] + 0.5) : 0);
  for (let gem = 0; gem < gems; gem++) {
    heights[heights.reduce((best, _, column) => (need(column) > need(best) ? column : best), 0)]++;
  }
  return heights;
}
