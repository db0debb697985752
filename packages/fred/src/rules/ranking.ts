import type { Game } from './game.ts';
import { runIndex } from './setup.ts';

export interface Rank {
  /** From 1; equal players share a place. */
  place: number;
  seat: number;
  name: string;
  score: number;
}

/** A party is ranked by length, and a duel by who is left standing. A team shares first place. */
export function rankingOf({ setup, runs: kept }: Game): Rank[] {
  const runs = setup.seats.map((_, seat) => kept[runIndex(setup.mode, seat)]);
  const merits = runs.map((run) => (setup.mode === 'duel' ? run.lives : run.score));
  return runs
    .map(({ score }, seat) => ({
      place: 1 + merits.filter((merit) => merit > merits[seat]).length,
      seat,
      name: setup.seats[seat].name,
      score,
    }))
    .sort((a, b) => a.place - b.place);
}
