import { replay } from '@parlour/play';
import { referee, sequenceOf, type Game, type Move, type Setup } from '../rules/index.ts';

export const TUNE = [2, 2, 0, 3, 1, 0];

export const solo = (changes: Partial<Setup> = {}): Setup => ({
  mode: 'classic',
  level: 'easy',
  lives: 1,
  seats: [{ name: '', tune: TUNE }],
  ...changes,
});

export const party = (...names: string[]) =>
  solo({ mode: 'party', seats: names.map((name, seat) => ({ name, tune: TUNE.slice(seat) })) });

export const team = (...names: string[]) =>
  solo({ mode: 'team', lives: 3, seats: names.map((name, seat) => ({ name, tune: seat ? [] : TUNE })) });

export const duel = () => solo({ mode: 'duel', seats: ['Ann', 'Bo'].map((name) => ({ name, tune: [] })) });

export function play(game: Game, ...moves: Move[]): Game {
  const outcome = replay({ ...referee, start: () => game }, game.setup, moves);
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome.state;
}

export const begun = (setup: Setup) => play(referee.start(setup), 'go');

export function repeated(game: Game, rounds = 1): Game {
  return rounds === 0 ? game : repeated(play(game, ...sequenceOf(game)), rounds - 1);
}

export const slipped = (game: Game) => play(game, (sequenceOf(game)[game.turn.answered] + 1) % 4);
