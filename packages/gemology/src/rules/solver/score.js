import { filled, footOf, KIND_CODES, QUAD, RIGHT, UP } from './grid.ts';
/*
 * How promising a position looks; lower is better. The weights were fitted to shorten solutions of
 * generated tables. They only order the search: no proof rests on them.
 */
const PER_GEM = 26;
const PER_COLUMN = 18;
export const PER_TRAVEL = 50;
/** Added when a swap has matched nothing. */
export const QUIET = 50;
/** By how many gems a kind has left. Four or five must vanish all at once. */
const AWKWARD = new Uint8Array(256).fill(20, 4, 5).fill(45, 5, 6);
// Taken off for each pair of like gems. Upright pairs count for most, as no slide can part them.
const ABOVE = 12;
const ONE_APART = 11;
const DIAGONAL = 7;
const BESIDE = 3;
export const neighbourKinship = (step) => (step === UP ? ABOVE : BESIDE);
/** The kinship of four gems of a column with those above and to the right. It must fit in a byte. */
function kinshipOf(grid, at) {
  const quad = grid.quadAt(at);
  const gems = filled(quad);
  const bytes =
    Math.imul(gems & ~filled(quad ^ grid.quadAt(at + UP)), ABOVE) +
    Math.imul(gems & ~filled(quad ^ grid.quadAt(at + 2 * UP)), ONE_APART) +
    Math.imul(gems & ~filled(quad ^ grid.quadAt(at + RIGHT + UP)), DIAGONAL) +
    Math.imul(gems & ~filled(quad ^ grid.quadAt(at + RIGHT - UP)), DIAGONAL) +
    Math.imul(gems & ~filled(quad ^ grid.quadAt(at + RIGHT)), BESIDE);
  return Math.imul(bytes, 0x01010101) >>> 24;
}
export function scoreOf(grid, counts, travel) {
  let score = travel * PER_TRAVEL;
  for (let kind = 1; kind < KIND_CODES; kind++) score += counts[kind] * PER_GEM + AWKWARD[counts[kind]];
  for (let column = 0; column < grid.width; column++) {
    if (grid.slots[footOf(column)] !== 0) score += PER_COLUMN;
    for (let at = footOf(column); grid.slots[at] !== 0; at += QUAD) score -= kinshipOf(grid, at);
  }
  return score;
}
/** Fills `kinships`, by slot and then by kind, with the kinship that such a gem would have there. */
export function mapKinships({ slots, width }, kinships) {
  kinships.fill(0, 0, footOf(width) * KIND_CODES);
  for (let column = 0; column < width; column++) {
    for (let at = footOf(column); slots[at] !== 0; at++) {
      const here = at * KIND_CODES + slots[at];
      for (let way = -KIND_CODES; way <= KIND_CODES; way += 2 * KIND_CODES) {
        kinships[here + way * UP] += ABOVE;
        kinships[here + way * 2 * UP] += ONE_APART;
        kinships[here + way * (RIGHT + UP)] += DIAGONAL;
        kinships[here + way * (RIGHT - UP)] += DIAGONAL;
        kinships[here + way * RIGHT] += BESIDE;
      }
    }
  }
}
