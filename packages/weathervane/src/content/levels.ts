import type { Rule } from '../rules/coach/facts.ts';
import type { Level } from '../rules/level.ts';

/** `start(number)` counts along this list, so new levels go at its end. The page’s order is below. */
// oxfmt-ignore
export const levels: (Level & { id: string })[] = [
  {
    id: 'first-breeze', start: [7, 6, 7], target: 0,
    links: [[], [], []], pinned: [],
    solution: [0, 1, 1, 2], par: 5,
  },
  {
    id: 'change-in-the-air', start: [7, 2, 0, 1], target: 2,
    links: [[], [], [], []], pinned: [],
    solution: [0, 0, 0, 2, 2, 3], par: 8,
  },
  {
    id: 'the-long-way-round', start: [4, 6, 3], target: 5,
    links: [[], [], []], pinned: [],
    solution: [0, 1, 1, 1, 1, 1, 1, 1, 2, 2], par: 13,
  },
  {
    id: 'two-cogs', start: [6, 5], target: 0,
    links: [[1], []], pinned: [],
    solution: [0, 0, 1], par: 4,
  },
  {
    id: 'bell-rope', start: [3, 1, 1], target: 4,
    links: [[1], [2], []], pinned: [],
    solution: [0, 1, 1, 2], par: 5,
  },
  {
    id: 'down-the-lane', start: [4, 4, 3, 2, 3], target: 6,
    links: [[1], [2], [3], [4], []], pinned: [],
    solution: [0, 0, 2, 2, 2, 3, 4, 4], par: 10,
  },
  {
    id: 'against-the-grain', start: [6, 5, 5, 0], target: 1,
    links: [[], [0], [1], [2]], pinned: [],
    solution: [0, 0, 1, 2, 2, 2, 3], par: 9,
  },
  {
    id: 'town-crier', start: [0, 7, 1, 1, 6], target: 3,
    links: [[], [], [0, 1, 3, 4], [], []], pinned: [],
    solution: [0, 1, 1, 2, 2, 4, 4, 4], par: 10,
  },
  {
    id: 'two-masters', start: [5, 3, 4, 5], target: 7,
    links: [[1], [], [1], [2]], pinned: [],
    solution: [0, 0, 1, 2, 3, 3], par: 8,
  },
  {
    id: 'muddled-mews', start: [5, 1, 7, 6, 6], target: 2,
    links: [[3], [4], [], [2], [0]], pinned: [],
    solution: [0, 0, 1, 2, 3, 3, 4, 4, 4], par: 11,
  },
  {
    id: 'rusted-fast', start: [5, 5, 6], target: 0,
    links: [[1], [], []], pinned: [1],
    solution: [0, 0, 0, 2, 2], par: 6,
  },
  {
    id: 'remote-control', start: [3, 2, 1, 0], target: 4,
    links: [[2], [], [1, 3], []], pinned: [1],
    solution: [0, 2, 2, 3, 3], par: 6,
  },
  {
    id: 'tug-of-war', start: [1, 1, 3], target: 6,
    links: [[1], [0, 2], []], pinned: [2],
    solution: [0, 0, 1, 1, 1], par: 6,
  },
  {
    id: 'almshouses', start: [0, 3, 2, 4, 1, 1], target: 5,
    links: [[1, 2], [], [3, 4], [], [0, 5], []], pinned: [1, 3],
    solution: [0, 0, 2, 4, 4, 4, 5], par: 9,
  },
  {
    id: 'round-dance', start: [4, 5, 3], target: 0,
    links: [[1], [2], [0]], pinned: [],
    solution: [0, 1, 1, 2, 2, 2], par: 8,
  },
  {
    id: 'maypole', start: [7, 0, 0, 1, 1], target: 3,
    links: [[1], [2, 3], [0], [4], []], pinned: [],
    solution: [0, 0, 1, 2, 2, 3, 4], par: 9,
  },
  {
    id: 'five-sails', start: [3, 4, 5, 2, 2], target: 6,
    links: [[1], [2], [3], [4], [0]], pinned: [],
    solution: [0, 0, 2, 3, 3, 3, 4], par: 9,
  },
  {
    id: 'broken-ring', start: [6, 6, 4, 6, 7, 6], target: 1,
    links: [[1], [2], [3, 5], [4], [0], []], pinned: [5],
    solution: [0, 1, 1, 2, 2, 2, 4, 4], par: 10,
  },
  {
    id: 'either-hand', start: [7, 7, 4, 0], target: 2,
    links: [[1, 2], [0, 2], [], [2]], pinned: [],
    solution: [0, 0, 0, 2, 3, 3], par: 8,
  },
  {
    id: 'square-dance', start: [1, 2, 1, 0], target: 4,
    links: [[1], [2], [3], [0]], pinned: [],
    solution: [0, 0, 2, 2, 2, 3], par: 8,
  },
  {
    id: 'short-cut', start: [1, 3, 3, 3, 5], target: 7,
    links: [[1, 2], [2], [0, 1], [0], [3]], pinned: [],
    solution: [0, 0, 0, 0, 3, 3, 4, 4], par: 10,
  },
  {
    id: 'six-bells', start: [1, 2, 3, 3, 2, 1, 3], target: 5,
    links: [[1, 6], [2], [3], [4], [5], [0], []], pinned: [],
    solution: [0, 0, 1, 2, 3, 4, 4, 5, 5], par: 11,
  },
  {
    id: 'market-day', start: [4, 5, 5, 5, 5, 6, 4, 4], target: 0,
    links: [[1, 4], [2, 5], [0], [7], [], [4, 6], [], [6]], pinned: [4],
    solution: [0, 0, 1, 2, 2, 3, 3, 3, 5, 6, 6, 7], par: 15,
  },
  {
    id: 'harvest-fair', start: [2, 1, 2, 3, 2, 5, 2, 4, 4, 3], target: 6,
    links: [[1, 2], [], [3, 6], [6, 7], [3, 5], [], [8], [], [7], [0, 1, 2, 4]], pinned: [5, 7],
    solution: [0, 1, 3, 3, 4, 6, 6, 9, 9, 9], par: 13,
  },
  {
    id: 'squall', start: [6, 7, 4, 7, 6, 6, 0, 1, 4], target: 3,
    links: [[4, 8], [], [0, 1, 8], [1, 6, 7, 8], [], [2], [], [], [0, 2, 3, 5]], pinned: [1, 7],
    solution: [0, 2, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 8, 8], par: 19,
  },
  {
    id: 'candlemas', start: [0, 2, 2, 3, 1, 5, 4, 4, 6, 4, 0, 3, 2, 7, 4, 2], target: 7,
    links: [[1, 6], [14, 15], [4, 8], [7], [10], [0, 2, 12], [13], [], [6, 10], [], [3, 11], [9], [0, 2, 4], [], [], [7]], pinned: [7, 14],
    solution: [0, 0, 1, 1, 1, 3, 4, 4, 4, 5, 5, 8, 9, 9, 10, 10, 10, 11, 12, 12, 12, 15, 15], par: 29,
  },
  {
    id: 'equinox-gale', start: [2, 1, 4, 3, 1, 2, 2, 5, 0, 1, 6, 0], target: 1,
    links: [[3, 5, 9], [], [6, 7, 10], [], [], [0, 6, 9], [], [2, 11], [1], [2, 8], [4], []], pinned: [1, 11],
    solution: [0, 0, 0, 0, 0, 0, 2, 2, 2, 5, 6, 6, 6, 7, 9], par: 19,
  },
  {
    id: 'the-whole-parish', start: [6, 5, 0, 6, 4, 5, 5, 5, 0, 2, 4, 5, 7, 5, 3, 7, 7, 1, 5, 1, 7, 4, 6, 0], target: 1,
    links: [[7, 19], [], [1, 14, 22], [9], [8, 23], [0, 20, 21], [], [2, 17], [0, 16], [3, 15], [8, 23], [4, 12], [4, 5], [6, 10, 11], [15], [], [2], [9, 18, 22], [1, 3], [], [], [4, 8], [], [11, 12]], pinned: [1, 6, 15, 19, 20],
    solution: [2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 7, 7, 7, 7, 8, 10, 11, 11, 11, 11, 12, 12, 13, 13, 13, 13, 14, 14, 16, 17, 17, 17, 17, 21, 21, 21, 22, 22, 22, 23, 23, 23, 23], par: 58,
  },
  // Small villages that the lone mover cannot finish. Each turns on one idea.
  {
    id: 'spot-the-difference', start: [5, 4, 7, 5], target: 1,
    links: [[1, 3], [0], [1], [2]], pinned: [],
    solution: [0, 0, 0, 1, 2, 3], par: 8,
  },
  {
    id: 'the-silent-witness', start: [1, 3, 1, 7, 0], target: 4,
    links: [[1, 4], [2, 4], [3, 4], [0], []], pinned: [4],
    solution: [0, 2, 2, 2, 3, 3], par: 8,
  },
  {
    id: 'past-the-post', start: [2, 1, 6, 5, 6], target: 0,
    links: [[1, 2], [2], [3], [4], [0]], pinned: [],
    solution: [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 4, 4], par: 15,
  },
  {
    id: 'clear-the-decks', start: [0, 4, 4, 7, 5, 4], target: 1,
    links: [[1], [2, 5], [1], [2], [3], [4]], pinned: [],
    solution: [0, 1, 1, 2, 2, 3, 4, 5, 5, 5], par: 13,
  },
  {
    id: 'three-against-four', start: [4, 2, 0, 1, 0], target: 3,
    links: [[1, 4], [0], [0, 1], [1], [2, 3]], pinned: [],
    solution: [0, 0, 0, 1, 2, 2, 2, 3, 3], par: 11,
  },
  {
    id: 'twice-told', start: [7, 7, 1, 7, 7, 6, 0], target: 3,
    links: [[1, 3], [0], [1], [2, 4], [5, 6], [4], [5]], pinned: [],
    solution: [0, 0, 1, 1, 3, 3, 5, 5, 6, 6, 6], par: 14,
  },
  {
    id: 'odd-one-out', start: [2, 1, 1, 1], target: 3,
    links: [[2], [0, 3], [1], [2]], pinned: [],
    solution: [1, 2, 3], par: 4,
  },
  {
    id: 'two-by-two', start: [5, 5, 2, 3, 2], target: 7,
    links: [[4], [0], [1, 4], [2], [3]], pinned: [],
    solution: [0, 0, 2, 2, 3, 3, 3, 4], par: 10,
  },
  {
    id: 'all-but-one', start: [0, 1, 7, 6], target: 4,
    links: [[2, 3], [0, 3], [0, 1], [1, 2]], pinned: [],
    solution: [0, 0, 0, 1, 3, 3], par: 8,
  },
  {
    id: 'every-other-house', start: [5, 5, 5, 5, 7, 7, 5], target: 1,
    links: [[1, 6], [2], [3, 6], [4], [5, 6], [0], []], pinned: [6],
    solution: [0, 0, 1, 1, 2, 2, 3, 3, 5, 5], par: 13,
  },
  {
    id: 'there-and-back', start: [4, 7, 7, 7], target: 2,
    links: [[3], [0, 2], [1, 3], []], pinned: [3],
    solution: [0, 0, 0, 1, 1, 1], par: 8,
  },
  {
    id: 'lock-and-key', start: [6, 1, 1, 5, 5, 4], target: 2,
    links: [[1], [2], [0], [0, 4], [5], [3]], pinned: [],
    solution: [0, 2, 3, 3, 4, 4, 4, 5, 5, 5], par: 13,
  },
  {
    id: 'cats-cradle', start: [2, 3, 1, 3, 1, 1], target: 5,
    links: [[1, 2], [3], [4], [5], [5], [0]], pinned: [],
    solution: [0, 1, 2, 2, 2, 3, 4, 5, 5], par: 11,
  },
  {
    id: 'seven-sisters', start: [5, 4, 3, 1, 0, 2, 5], target: 6,
    links: [[1], [2], [3], [4], [5], [6], [0]], pinned: [],
    solution: [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5], par: 14,
  },
  {
    id: 'many-hands', start: [1, 1, 0, 3, 7], target: 4,
    links: [[1, 2, 3], [0, 4], [], [], []], pinned: [],
    solution: [0, 1, 1, 2, 2, 2, 4, 4, 4], par: 11,
  },
  {
    id: 'half-way-house', start: [5, 5, 1, 6], target: 3,
    links: [[1, 3], [2], [0], []], pinned: [],
    solution: [0, 0, 0, 0, 0, 1, 2], par: 9,
  },
  {
    id: 'false-economy', start: [6, 7, 7, 6, 2, 0], target: 3,
    links: [[1, 4], [2], [3, 5], [0], [], []], pinned: [],
    solution: [0, 1, 1, 1, 2, 3, 3, 3, 3, 5, 5], par: 14,
  },
  {
    id: 'over-the-top', start: [1, 1, 6, 5, 6, 5], target: 2,
    links: [[1, 2, 3, 4, 5], [0], [], [], [], []], pinned: [],
    solution: [0, 0, 0, 0, 1, 1, 1, 1, 1, 3, 5], par: 14,
  },
  {
    id: 'lammas', start: [4, 4, 3, 0, 7, 7, 3], target: 0,
    links: [[1, 2], [0, 3], [], [5, 6], [5], [2], [4]], pinned: [],
    solution: [0, 1, 1, 1, 2, 3, 3, 3, 3, 3, 4, 5, 5, 5], par: 18,
  },
  {
    id: 'michaelmas', start: [6, 1, 1, 2, 5, 0, 6, 4, 5], target: 0,
    links: [[], [0], [0, 1, 4, 5], [0, 1, 2, 5, 6], [3, 6], [6, 7], [7, 8], [], []], pinned: [7],
    solution: [0, 0, 0, 2, 2, 3, 3, 3, 3, 3, 4, 5, 6, 6, 6], par: 19,
  },
  // In place of levels that could be won without a thought.
  {
    id: 'who-goes-first', start: [6, 7, 0], target: 2,
    links: [[2], [0], []], pinned: [],
    solution: [0, 1, 1, 1, 2], par: 6,
  },
  {
    id: 'leaving-home', start: [0, 0, 4], target: 4,
    links: [[], [2], [0]], pinned: [],
    solution: [1, 1, 1, 1, 2, 2, 2, 2], par: 10,
  },
  {
    id: 'the-fork', start: [2, 6, 7, 7], target: 3,
    links: [[1], [], [0, 3], []], pinned: [],
    solution: [0, 0, 0, 0, 0, 2, 2, 2, 2], par: 11,
  },
  {
    id: 'the-old-lock', start: [5, 2, 3, 4], target: 6,
    links: [[], [3], [1], [0]], pinned: [0],
    solution: [1, 2, 2, 2, 3], par: 6,
  },
  {
    id: 'push-and-pull', start: [0, 0, 5], target: 1,
    links: [[1], [0, 2], []], pinned: [2],
    solution: [0, 0, 0, 0, 0, 1, 1, 1, 1], par: 11,
  },
  {
    id: 'the-way-in', start: [4, 4, 5, 5, 6], target: 7,
    links: [[1], [2], [3, 4], [0], []], pinned: [4],
    solution: [0, 0, 1, 2, 3], par: 6,
  },
  {
    id: 'seven-stars', start: [3, 2, 1, 2, 3, 4, 4], target: 5,
    links: [[1], [2], [3], [4], [5], [6], [0]], pinned: [],
    solution: [0, 1, 1, 2, 2, 3, 4, 6], par: 10,
  },
  {
    id: 'the-back-lane', start: [2, 4, 4, 2, 5], target: 7,
    links: [[1, 2], [2], [0, 1], [0], [3]], pinned: [],
    solution: [0, 0, 1, 3, 3, 3, 4, 4], par: 10,
  },
];

/** A level's hardest step, or `extra` for the largest villages, which come last. */
type Chapter = Rule | 'extra';

// oxfmt-ignore
const CHAPTERS: [Chapter, ids: string[]][] = [
  ['lone', ['first-breeze', 'two-cogs', 'who-goes-first', 'muddled-mews', 'two-masters', 'leaving-home', 'the-fork',
    'the-old-lock', 'push-and-pull', 'the-way-in', 'squall']],
  ['compare', ['spot-the-difference', 'the-silent-witness', 'three-against-four', 'clear-the-decks', 'past-the-post',
    'twice-told']],
  ['parity', ['odd-one-out', 'two-by-two', 'all-but-one', 'every-other-house']],
  ['loop', ['round-dance', 'maypole', 'there-and-back', 'five-sails', 'seven-stars', 'cats-cradle', 'lock-and-key',
    'market-day']],
  ['cheaper', ['either-hand', 'square-dance', 'many-hands', 'the-back-lane', 'half-way-house', 'false-economy', 'six-bells',
    'over-the-top', 'lammas', 'michaelmas']],
  ['extra', ['harvest-fair', 'equinox-gale', 'candlemas', 'the-whole-parish']],
];

/** The levels as the page offers them. */
export const course = CHAPTERS.flatMap(([chapter, ids]) =>
  ids.flatMap((id) => levels.filter((level) => level.id === id)).map((level) => ({ chapter, level })),
);

export const retired = levels.filter((level) => !course.some((offered) => offered.level === level));
