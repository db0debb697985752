// How hard a table is, which is what orders the named ones.
import { createRandom, type Random } from '@parlour/play';
import type { Setup } from '../src/rules/puzzle.ts';
import { scoreOf, successorsOf } from './plain-beam.ts';

const GAMES = 200;
/** Fewer wins than this are flukes. */
const FLUKE = 0.1;

interface Option {
  text: string;
  /** Gems left. */
  left: number;
  /** Lower is better, and Infinity if a kind is stranded. */
  score: number;
}

const countGems = (text: string): number => text.replace(/[-.]/g, '').length;

function optionsOn(text: string, stride: number): Option[] {
  return Array.from(successorsOf(text, stride), (cells) => {
    const next = cells.join('');
    return { text: next, left: countGems(next), score: scoreOf(cells, stride) };
  });
}

/** Any match that strands no kind, or failing that, any swap that strands none. */
function choose(options: Option[], left: number, random: Random): Option | undefined {
  const safe = options.filter(({ score }) => score < Infinity);
  const matches = safe.filter((option) => option.left < left);
  return safe.length > 0 ? random.pick(matches.length > 0 ? matches : safe) : undefined;
}

/** The share of games won by a bot that never looks ahead. */
function winsOf({ board, swaps }: Setup): number {
  const random = createRandom(board);
  const stride = board.indexOf('-') + 1;
  const known = new Map<string, Option[]>();
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    let at: Option | undefined = { text: board, left: countGems(board), score: 0 };
    for (let used = 0; used < swaps && at && at.left > 0; used++) {
      const options: Option[] = known.get(at.text) ?? optionsOn(at.text, stride);
      known.set(at.text, options);
      at = choose(options, at.left, random);
    }
    if (at?.left === 0) wins++;
  }
  return wins / GAMES;
}

/** The positions that a beam search looks at, doubling its width until it wins within the allowance. */
function searchOf({ board, swaps }: Setup): number {
  const stride = board.indexOf('-') + 1;
  let looked = 0;
  for (let width = 1; width <= 512; width *= 2) {
    const seen = new Set([board]);
    let beam = [board];
    for (let used = 0; used < swaps; used++) {
      const options = beam
        .flatMap((text) => optionsOn(text, stride))
        .filter(({ text }) => !seen.has(text) && seen.add(text));
      looked += options.length;
      if (options.some(({ left }) => left === 0)) return looked;
      const safe = options.filter(({ score }) => score < Infinity).sort((a, b) => a.score - b.score);
      beam = safe.slice(0, width).map(({ text }) => text);
    }
  }
  return Infinity;
}

interface Grade {
  wins: number;
  search: number;
  gems: number;
}

export const gradeOf = (table: Setup): Grade => ({
  wins: winsOf(table),
  search: searchOf(table),
  gems: countGems(table.board),
});

/** The bot's wins come first. Tables that are beyond it go by the search, and those beyond that by size. */
export function byDifficulty(a: Grade, b: Grade): number {
  if (Math.max(a.wins, b.wins) >= FLUKE) return b.wins - a.wins;
  return a.search === b.search ? a.gems - b.gems : a.search - b.search;
}
