import type { Position } from '../logic/position.ts';
import { FAMILIES, ROW, unitOf, type Family } from '../logic/units.ts';

/*
 * Some boards fail for a reason that no local deduction sees. With regions in diagonal stripes on an
 * even board, say, the queens' rows and columns cannot add up to their stripes. Every argument of that
 * kind says that the equations "so many queens in each unit" have no solution in whole numbers, even
 * allowing negative ones, and that can be checked by elimination.
 */

/** Every number up to 16 divides it, and its square is a safe integer. */
const MODULUS = 720_720;

/** A count for each unit. */
type Tally = number[];

/** Takes as many of `pivot` from `tally` as fit at `unit`, the first place where either is not zero. */
function reduced(tally: Tally, pivot: Tally, unit: number): Tally {
  const times = Math.floor(tally[unit] / pivot[unit]);
  return tally.map((count, at) => {
    const rest = count - times * pivot[at];
    return at === unit ? rest : ((rest % MODULUS) + MODULUS) % MODULUS;
  });
}

/** False proves that a position has no solution; true proves nothing. */
export function addsUp(position: Position): boolean {
  const { board, size, waiting } = position;
  const blank = (): Tally => Array<number>(3 * size).fill(0);
  // A triangular basis for all the tallies that queens on open cells can make.
  const basis = blank().map((_, unit) => blank().with(unit, MODULUS));
  for (const cell of position.openCells({ family: ROW, mask: waiting[ROW] })) {
    let tally = blank();
    for (const family of FAMILIES) tally[family * size + unitOf(board, family, cell)] = 1;
    for (const unit of basis.keys()) {
      // Euclid's algorithm, on whole tallies.
      while (tally[unit] !== 0) {
        tally = reduced(tally, basis[unit], unit);
        if (tally[unit] !== 0) [tally, basis[unit]] = [basis[unit], tally];
      }
    }
  }
  const wanted = blank().map((_, at) => position.need(Math.floor(at / size) as Family, at % size));
  return basis.reduce(reduced, wanted).every((count) => count === 0);
}
