import { createRandom } from '@parlour/play';
import { LINE } from '../board.ts';
import { canVanish } from './columns.ts';
import { columnAt, footOf, GRID_SIZE, KIND_CODES, UP, type Grid } from './grid.ts';
import { mapKinships, neighbourKinship, PER_TRAVEL, scoreOf } from './score.ts';
import { SPREAD_UNIT, travelOf } from './travel.ts';

/** Zobrist keys. Two sets make a 64-bit name for a position, which a swap updates in four steps. */
const [LOW_KEYS, HIGH_KEYS] = ['low', 'high'].map((seed) => {
  const random = createRandom(seed);
  return Int32Array.from({ length: GRID_SIZE * KIND_CODES }, () => random.below(2 ** 32));
});

function rekey(keys: Int32Array, at: number, other: number, kind: number, otherKind: number): number {
  const here = at * KIND_CODES;
  const there = other * KIND_CODES;
  return keys[here + kind] ^ keys[here + otherKind] ^ keys[there + kind] ^ keys[there + otherKind];
}

/** What the search needs to know about a position, and how a swap that matches nothing would change it. */
export class Survey {
  readonly grid: Grid;
  readonly heights: Uint8Array;
  readonly counts = new Uint8Array(KIND_CODES);
  private readonly spreads = new Float64Array(KIND_CODES);
  private readonly travels = new Uint8Array(KIND_CODES);
  private readonly kinships = new Uint8Array(GRID_SIZE * KIND_CODES);
  gems = 0;
  /** The sideways steps that all kinds need. A swap makes at most two. */
  travel = 0;
  /** The sideways steps that the worst-placed kind needs. A swap makes at most one. */
  longestTravel = 0;
  /** A guess at the work left; lower is better. */
  score = 0;
  lowKey = 0;
  highKey = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.heights = new Uint8Array(grid.width);
  }

  /** Counts the gems. False when a kind is down to one or two, or the shape can never vanish. */
  count(): boolean {
    const { counts, spreads, heights } = this;
    const { slots, width } = this.grid;
    for (let kind = 1; kind < KIND_CODES; kind++) counts[kind] = spreads[kind] = 0;
    let gems = 0;
    for (let column = 0; column < width; column++) {
      const foot = footOf(column);
      const unit = SPREAD_UNIT[column];
      let at = foot;
      for (; slots[at] !== 0; at++) {
        counts[slots[at]]++;
        spreads[slots[at]] += unit;
      }
      gems += heights[column] = at - foot;
      // An empty column cuts the gems before it off from those after it.
      if (at === foot && this.hasScarceKind()) return false;
    }
    this.gems = gems;
    if (this.hasScarceKind() || !canVanish(heights)) return false;
    this.travel = this.longestTravel = 0;
    for (let kind = 1; kind < KIND_CODES; kind++) {
      const travel = (this.travels[kind] = travelOf(spreads[kind]));
      this.travel += travel;
      if (travel > this.longestTravel) this.longestTravel = travel;
    }
    return true;
  }

  private hasScarceKind(): boolean {
    for (let kind = 1; kind < KIND_CODES; kind++) {
      if (this.counts[kind] > 0 && this.counts[kind] < LINE) return true;
    }
    return false;
  }

  /** Scores a position that has been counted. */
  rate(): void {
    this.score = scoreOf(this.grid, this.counts, this.travel);
  }

  /** Works out the position's key. */
  name(): void {
    const { slots, width } = this.grid;
    let lowKey = 0;
    let highKey = 0;
    for (let column = 0; column < width; column++) {
      for (let at = footOf(column); slots[at] !== 0; at++) {
        lowKey ^= LOW_KEYS[at * KIND_CODES + slots[at]];
        highKey ^= HIGH_KEYS[at * KIND_CODES + slots[at]];
      }
    }
    this.lowKey = lowKey;
    this.highKey = highKey;
  }

  /** Does all that the methods ending in `After` rely on. False when the position is lost. */
  prepare(): boolean {
    if (!this.count()) return false;
    this.rate();
    this.name();
    mapKinships(this.grid, this.kinships);
    return true;
  }

  /** The total travel once these two gems are swapped. */
  travelAfter(at: number, other: number): number {
    if (other - at === UP) return this.travel;
    const { slots } = this.grid;
    const { spreads, travels } = this;
    const shift = SPREAD_UNIT[columnAt(other)] - SPREAD_UNIT[columnAt(at)];
    const before = travels[slots[at]] + travels[slots[other]];
    return (
      this.travel - before + travelOf(spreads[slots[at]] + shift) + travelOf(spreads[slots[other]] - shift)
    );
  }

  scoreAfter(at: number, other: number, travel: number): number {
    const { kinships } = this;
    const kind = this.grid.slots[at];
    const otherKind = this.grid.slots[other];
    const here = at * KIND_CODES;
    const there = other * KIND_CODES;
    // The map counts each gem as a neighbour of the slot that it moves to.
    const own = 2 * neighbourKinship(other - at);
    const gain =
      kinships[there + kind] -
      kinships[here + kind] +
      kinships[here + otherKind] -
      kinships[there + otherKind] -
      own;
    return this.score + (travel - this.travel) * PER_TRAVEL - gain;
  }

  lowKeyAfter(at: number, other: number): number {
    return this.lowKey ^ rekey(LOW_KEYS, at, other, this.grid.slots[at], this.grid.slots[other]);
  }

  highKeyAfter(at: number, other: number): number {
    return this.highKey ^ rekey(HIGH_KEYS, at, other, this.grid.slots[at], this.grid.slots[other]);
  }
}
