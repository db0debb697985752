import type { Rule } from '../rules/coach/facts.ts';
import { levels } from './levels.ts';

/** A level's hardest step, or `extra` for the largest villages, which come last. */
export type Chapter = Rule | 'extra';

// oxfmt-ignore
const CHAPTERS: [Chapter, ids: string[]][] = [
  ['lone', ['first-breeze', 'change-in-the-air', 'the-long-way-round', 'two-cogs', 'bell-rope', 'down-the-lane',
    'against-the-grain', 'town-crier', 'two-masters', 'muddled-mews', 'rusted-fast', 'remote-control', 'tug-of-war',
    'almshouses', 'broken-ring', 'squall']],
  ['compare', ['spot-the-difference', 'the-silent-witness', 'three-against-four', 'clear-the-decks', 'past-the-post',
    'twice-told']],
  ['parity', ['odd-one-out', 'two-by-two', 'all-but-one', 'every-other-house']],
  ['loop', ['round-dance', 'maypole', 'there-and-back', 'five-sails', 'seven-sisters', 'cats-cradle', 'lock-and-key',
    'market-day']],
  ['cheaper', ['either-hand', 'square-dance', 'many-hands', 'short-cut', 'half-way-house', 'false-economy', 'six-bells',
    'over-the-top', 'lammas', 'michaelmas']],
  ['extra', ['harvest-fair', 'equinox-gale', 'candlemas', 'the-whole-parish']],
];

/** The levels as the page offers them. */
export const course = CHAPTERS.flatMap(([chapter, ids]) =>
  ids.flatMap((id) => levels.filter((level) => level.id === id)).map((level) => ({ chapter, level })),
);
