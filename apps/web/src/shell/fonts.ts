const FACES = ['1em Figtree', '1em Fraunces'];

/** As long as a browser itself holds text back for an optional font. */
const PATIENCE_MS = 100;

/**
 * The fonts are fetched once the scripts are in, as on a slow line they would hold those up. There they come while
 * the first page is being worked out; a fast device waits a moment for them.
 */
export const fontsFetched = Promise.race([
  Promise.allSettled(FACES.map((face) => document.fonts.load(face))),
  new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
]);
