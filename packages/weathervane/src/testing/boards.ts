import fc from 'fast-check';

export const indices = (count) => [...Array(count).keys()];
const direction = fc.integer({ min: 0, max: 7 });

/** Any board of up to this many vanes, solvable or not. */
export const boards = (most) =>
  fc.integer({ min: 1, max: most }).chain((count) =>
    fc.record({
      start: fc.array(direction, { minLength: count, maxLength: count }),
      links: fc.tuple(
        ...indices(count).map((vane) => fc.subarray(indices(count).filter((other) => other !== vane))),
      ),
      pinned: fc.subarray(indices(count), { maxLength: 1 }),
      target: direction,
    }),
  );
