import { columnAt, footOf, Grid, MOVE_CODES, moveCode, RIGHT, UP } from './grid.ts';
import { QUIET } from './score.ts';
import { canShareOut } from './sharing.ts';
import { Shortlist } from './shortlist.ts';
import { Survey } from './survey.ts';

/** A set of 64-bit position keys, in one open-addressed array. */
class Seen {
  private keys = new Int32Array(2048);
  private count = 0;

  /** False when the key was there already. */
  add(low: number, high: number): boolean {
    const { keys } = this;
    const mask = keys.length - 2;
    // The lowest bit marks a place as taken.
    const tag = high | 1;
    let at = low & mask;
    for (; keys[at] !== 0; at = (at + 2) & mask) {
      if (keys[at] === tag && keys[at + 1] === low) return false;
    }
    keys[at] = tag;
    keys[at + 1] = low;
    if (++this.count * 4 > keys.length) this.grow();
    return true;
  }

  private grow(): void {
    const old = this.keys;
    this.keys = new Int32Array(old.length * 4);
    this.count = 0;
    for (let at = 0; at < old.length; at += 2) if (old[at] !== 0) this.add(old[at + 1], old[at]);
  }
}

/** A sweep that has left positions out gives up after this many swaps without a better score. */
const PATIENCE = 6;
/** Larger heaps nearly always share out, so it does not pay to ask. */
const SHARING_CHECKED_UP_TO = 18;
/** Work is counted in swaps tried. Surveying a whole position costs this many. */
const surveyWork = (gems: number): number => 2 + (gems >> 3);

interface Swept {
  /** The moves that clear the grid, if any were found. */
  moves?: number[];
  /** No position was left out, so the moves are the fewest, or there are none within the limit. */
  complete: boolean;
  work: number;
}

/**
 * Breadth-first search of one heap that keeps only the most promising positions at each depth. While all
 * of them fit in the breadth it is exhaustive, so the one search both finds solutions and proves things.
 */
export class Sweeper {
  private readonly root: Grid;
  private readonly parent: Survey;
  private readonly child: Survey;
  private readonly shareable = new Map<string, boolean>();
  private seen = new Seen();
  private shortlist = new Shortlist(1);
  private work = 0;

  constructor(root: Grid) {
    this.root = root;
    this.parent = new Survey(new Grid(root.width));
    this.child = new Survey(new Grid(root.width));
  }

  sweep(breadth: number, maxSwaps: number, maxWork: number): Swept {
    const { root, parent } = this;
    this.seen = new Seen();
    this.shortlist = new Shortlist(breadth);
    this.work = 0;
    let layer: Int32Array = new Int32Array(root.size);
    root.save(layer, 0);
    /** For each depth, how each position was reached: its parent's place in the layer before, and the move. */
    const trail: Int32Array[] = [];
    let complete = true;
    let bestScore = Infinity;
    let lastProgress = 0;

    for (let depth = 0; depth < maxSwaps && layer.length > 0; depth++) {
      for (let place = 0; place * root.size < layer.length; place++) {
        if (this.work > maxWork) return { complete: false, work: this.work };
        parent.grid.load(layer, place * root.size);
        const winner = this.expand(place, maxSwaps - depth - 1);
        if (winner >= 0) return { moves: retrace(trail, winner), complete, work: this.work };
        if (parent.score < bestScore) [bestScore, lastProgress] = [parent.score, depth];
      }
      const { steps, overflowed } = this.shortlist.take();
      complete &&= !overflowed;
      if (!complete && depth - lastProgress > PATIENCE) break;
      trail.push(steps);
      layer = this.follow(layer, steps);
    }
    return { complete, work: this.work };
  }

  private follow(layer: Int32Array, steps: Int32Array): Int32Array {
    const { grid } = this.child;
    const next = new Int32Array(steps.length * grid.size);
    for (let place = 0; place < steps.length; place++) {
      grid.load(layer, Math.floor(steps[place] / MOVE_CODES) * grid.size);
      grid.play(steps[place] % MOVE_CODES);
      grid.save(next, place * grid.size);
    }
    return next;
  }

  /** Tries every swap of the parent. Gives the step that clears the grid, or -1. */
  private expand(place: number, swapsAfter: number): number {
    const { parent } = this;
    const { slots, width } = parent.grid;
    if (!parent.prepare()) return -1;
    this.work += 2 * surveyWork(parent.gems);
    this.seen.add(parent.lowKey, parent.highKey);
    for (let column = 0; column < width; column++) {
      for (let at = footOf(column); slots[at] !== 0; at++) {
        for (let other = at + UP; other <= at + RIGHT; other += RIGHT - UP) {
          if (slots[other] === 0 || slots[other] === slots[at]) continue;
          const step = place * MOVE_CODES + moveCode(at, other);
          if (this.trySwap(at, other, step, swapsAfter)) return step;
        }
      }
    }
    return -1;
  }

  /** Shortlists what the swap leads to, if that is new and could still win. True when it clears the grid. */
  private trySwap(at: number, other: number, step: number, swapsAfter: number): boolean {
    const { parent, shortlist } = this;
    const { grid } = parent;
    this.work++;
    const travel = parent.travelAfter(at, other);
    if (travel > 2 * swapsAfter) return false;
    grid.exchange(at, other);
    const matches = grid.isInLine(at) || grid.isInLine(other);
    if (matches) this.child.grid.copy(grid);
    grid.exchange(at, other);
    if (matches) return this.tryCascade(at, other, step, swapsAfter);
    if (swapsAfter === 0) return false;
    const score = parent.scoreAfter(at, other, travel) + QUIET;
    if (
      score < shortlist.cutoff &&
      this.seen.add(parent.lowKeyAfter(at, other), parent.highKeyAfter(at, other))
    ) {
      shortlist.offer(score, step);
    }
    return false;
  }

  private tryCascade(at: number, other: number, step: number, swapsAfter: number): boolean {
    const { child, shortlist } = this;
    this.work += surveyWork(this.parent.gems);
    child.grid.settle(columnAt(at), columnAt(other));
    if (!child.count()) return false;
    if (child.gems === 0) return true;
    if (Math.max(1, child.longestTravel, child.travel / 2) > swapsAfter) return false;
    child.rate();
    if (child.score >= shortlist.cutoff) return false;
    child.name();
    if (this.seen.add(child.lowKey, child.highKey) && this.isShareable(child))
      shortlist.offer(child.score, step);
    return false;
  }

  private isShareable({ gems, heights, counts }: Survey): boolean {
    if (gems > SHARING_CHECKED_UP_TO) return true;
    const key = String.fromCharCode(...heights, ...counts.toSorted());
    let shareable = this.shareable.get(key);
    if (shareable === undefined)
      this.shareable.set(key, (shareable = canShareOut([...heights], [...counts])));
    return shareable;
  }
}

function retrace(trail: readonly Int32Array[], last: number): number[] {
  const steps = [last];
  for (const layer of trail.toReversed()) steps.unshift(layer[Math.floor(steps[0] / MOVE_CODES)]);
  return steps.map((step) => step % MOVE_CODES);
}
