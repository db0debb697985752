export type Seed = string | number;

/** A seeded generator. It uses integer arithmetic only, so a seed gives the same run everywhere. */
export interface Random {
  /** From 0 up to but excluding 1. */
  next(): number;
  /** A whole number from 0 up to but excluding `limit`. */
  below(limit: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

/** FNV-1a. */
function hashText(text: string, basis = 0x811c9dc5): number {
  let hash = basis;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** A short, stable name for a text, fit for a storage key. */
export function fingerprint(text: string): string {
  return `${hashText(text).toString(36)}${hashText(text, 0x9e3779b9).toString(36)}`;
}

/** A Weyl sequence put through an avalanche mixer. Daily puzzles depend on its exact output. */
export function createRandom(seed: Seed): Random {
  let counter = hashText(String(seed));

  function next(): number {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  const below = (limit: number): number => Math.floor(next() * limit);

  return {
    next,
    below,
    pick: (items) => items[below(items.length)],
    shuffled(items) {
      const result = [...items];
      for (let last = result.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [result[last], result[other]] = [result[other], result[last]];
      }
      return result;
    },
  };
}
