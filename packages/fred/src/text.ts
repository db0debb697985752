import { t } from '@lingui/core/macro';
import { wording, type TextGame } from '@parlour/play/words';
import * as game from './game.ts';
import type { Fault } from './rules/challenge.ts';
import type { Refusal } from './rules/index.ts';

export const explain = wording<Fault | { code: Refusal }>({
  over: t`The game is over.`,
  'not-begun': t`Press Play first.`,
  begun: t`The game has already begun.`,
  'cheat-in-duel': t`There is no cheating in a duel.`,
  'replay-in-duel': t`Fred sits out a duel.`,
  'no-cheats': t`No cheats left.`,
  'no-skip': t`Only a team can pass over a player.`,
  'out-of-turn': t`It is not your turn.`,
  'no-pad': t`There is no such pad.`,
  'long-challenge': t`This challenge cannot be read: it is too long.`,
  'challenge-parts': t`This challenge cannot be read: it needs a mode, a level, lives, a length to beat and a sequence.`,
  'challenge-mode': t`This challenge cannot be read: the mode must be classic or insane.`,
  'challenge-level': t`This challenge cannot be read: the level must be easy, medium or hard.`,
  'challenge-lives': t`This challenge cannot be read: the lives must be 1 or 3.`,
  'tune-length': ({ most }) => t`This challenge cannot be read: the sequence must have 1 to ${most} steps.`,
  'stray-step': ({ step, pads }) =>
    t`This challenge cannot be read: step ${step} is not one of the ${pads} pads.`,
  'bad-target': t`This challenge cannot be read: the length to beat must be a whole number.`,
  'short-tune': t`This challenge cannot be read: the sequence is shorter than the length to beat.`,
});

export const fred: TextGame = { ...game, explain };
