/** A set of 64-bit position keys, in one open-addressed array. */
export class Seen {
  keys = new Int32Array(2048);
  count = 0;
  /** False when the key was there already. */
  add(low, high) {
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
  grow() {
    const old = this.keys;
    this.keys = new Int32Array(old.length * 4);
    this.count = 0;
    for (let at = 0; at < old.length; at += 2) if (old[at] !== 0) this.add(old[at + 1], old[at]);
  }
}
