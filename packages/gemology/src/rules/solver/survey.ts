import { createRandom } from '@parlour/play';
import { KINDS, LINE } from '../board.ts';
import { canVanish, SPREAD_UNIT, travelOf } from './columns.ts';
import { columnAt, footOf, GRID_SIZE, RIGHT, UP, type Grid } from './grid.ts';

const KIND_CODES = KINDS.length + 1;

export const W = { gem: 10, kind: 10, travel: 20, above: 8, beside: 8, diagonal: 3, skipUp: 4, skipSide: 3 };

/** Zobrist keys. Two sets make a 64-bit name for a position, which a swap updates in four steps. */
const [LOW_KEYS, HIGH_KEYS] = ['low', 'high'].map((seed) => {
  const random = createRandom(seed);
  return Int32Array.from({ length: GRID_SIZE * KIND_CODES }, () => random.below(2 ** 32));
});

/** How well a gem of `kind` at `at` sits with its like, looking one way: 1 for up and right, -1 for back. */
function kinship(slots: Uint8Array, at: number, kind: number, way: number): number {
  return (
    +(slots[at + way * UP] === kind) * W.above +
    +(slots[at + way * RIGHT] === kind) * W.beside +
    (+(slots[at + way * (RIGHT + UP)] === kind) + +(slots[at + way * (RIGHT - UP)] === kind)) * W.diagonal +
    +(slots[at + way * 2 * UP] === kind) * W.skipUp +
    +(slots[at + way * 2 * RIGHT] === kind) * W.skipSide
  );
}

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

  /** Scores and names a position that has been counted. */
  rate(): void {
    const { slots, width } = this.grid;
    let score = this.gems * W.gem + this.travel * W.travel;
    let lowKey = 0;
    let highKey = 0;
    for (let kind = 1; kind < KIND_CODES; kind++) if (this.counts[kind] > 0) score += W.kind;
    for (let column = 0; column < width; column++) {
      for (let at = footOf(column); slots[at] !== 0; at++) {
        score -= kinship(slots, at, slots[at], 1);
        lowKey ^= LOW_KEYS[at * KIND_CODES + slots[at]];
        highKey ^= HIGH_KEYS[at * KIND_CODES + slots[at]];
      }
    }
    this.score = score;
    this.lowKey = lowKey;
    this.highKey = highKey;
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
    const { slots } = this.grid;
    const kind = slots[at];
    const otherKind = slots[other];
    slots[at] = slots[other] = 0;
    const gain =
      this.pull(other, kind) - this.pull(at, kind) + this.pull(at, otherKind) - this.pull(other, otherKind);
    slots[at] = kind;
    slots[other] = otherKind;
    return this.score + (travel - this.travel) * W.travel - gain;
  }

  private pull(at: number, kind: number): number {
    return kinship(this.grid.slots, at, kind, 1) + kinship(this.grid.slots, at, kind, -1);
  }

  lowKeyAfter(at: number, other: number): number {
    return this.lowKey ^ rekey(LOW_KEYS, at, other, this.grid.slots[at], this.grid.slots[other]);
  }

  highKeyAfter(at: number, other: number): number {
    return this.highKey ^ rekey(HIGH_KEYS, at, other, this.grid.slots[at], this.grid.slots[other]);
  }
}
