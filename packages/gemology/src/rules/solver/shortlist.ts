const STEP_RANGE = 2 ** 31;

/** Keeps the lowest-scoring steps offered to it. Of equal scores, the lower step wins. */
export class Shortlist {
  /** A step scoring this or more cannot make the list. */
  cutoff = Infinity;
  private readonly length: number;
  /** Score and step in one number, so that the native sort orders them. */
  private readonly entries: Float64Array;
  private count = 0;

  constructor(length: number) {
    this.length = length;
    this.entries = new Float64Array(length * 2);
  }

  offer(score: number, step: number): void {
    this.entries[this.count++] = score * STEP_RANGE + step;
    if (this.count === this.entries.length) this.prune();
  }

  /** Empties the list, giving its steps best first and whether any was turned away. */
  take(): { steps: Int32Array; overflowed: boolean } {
    this.prune();
    const steps = new Int32Array(this.count);
    for (let at = 0; at < steps.length; at++) steps[at] = this.entries[at] & (STEP_RANGE - 1);
    const overflowed = this.cutoff !== Infinity;
    this.count = 0;
    this.cutoff = Infinity;
    return { steps, overflowed };
  }

  private prune(): void {
    this.entries.subarray(0, this.count).sort();
    if (this.count <= this.length) return;
    this.count = this.length;
    this.cutoff = Math.floor(this.entries[this.length - 1] / STEP_RANGE);
  }
}
