import { refuse, type Puzzle } from '@parlour/play';
import type { Game, Move } from './game.ts';
import { referee, type Refusal } from './moves.ts';
import type { Setup } from './setup.ts';

export const REFUSALS: Record<Refusal, string> = {
  over: 'The game is over.',
  'not-begun': 'Press Play first.',
  begun: 'The game has already begun.',
  'cheat-in-duel': 'There is no cheating in a duel.',
  'replay-in-duel': 'Fred sits out a duel.',
  'no-cheats': 'No cheats left.',
  'no-skip': 'Only a team can pass over a player.',
  'out-of-turn': 'It is not your turn.',
  'no-pad': 'There is no such pad.',
};

/** The referee, with each refusal as a sentence. */
export const fred: Puzzle<Setup, Game, Move> = {
  start: referee.start,
  apply(game, move) {
    const outcome = referee.apply(game, move);
    return outcome.ok ? outcome : refuse(game, REFUSALS[outcome.reason]);
  },
};
