const STEP_RANGE = 2 ** 31;
/** Keeps the lowest-scoring steps offered to it. Of equal scores, the lower step wins. */
export class Shortlist {
  /** A step scoring this or more cannot make the list. */
  cutoff = Infinity;
  length;
  /** Score and step in one number, so that the native sort orders them. */
  entries;
  count = 0;
  constructor(length) {
    this.length = length;
    this.entries = new Float64Array(length * 2);
  }
  offer(score, step) {
    this.entries[this.count++] = score * STEP_RANGE + step;
    if (this.count === this.entries.length) this.prune();
  }
  /** Empties the list, giving its steps best first and whether any was turned away. */
  take() {
    this.prune();
    const steps = new Int32Array(this.count);
    for (let at = 0; at < steps.length; at++) steps[at] = this.entries[at] & (STEP_RANGE - 1);
    const overflowed = this.cutoff !== Infinity;
    this.count = 0;
    this.cutoff = Infinity;
    return { steps, overflowed };
  }
  prune() {
    this.entries.subarray(0, this.count).sort();
    if (this.count <= this.length) return;
    this.count = this.length;
    this.cutoff = Math.floor(this.entries[this.length - 1] / STEP_RANGE);
  }
}
