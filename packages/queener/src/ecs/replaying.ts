import type { Round } from '@parlour/play';
import { cursorActions, put } from '@parlour/play/ecs';
import { createActions, trait } from 'koota';
import type { Beat, Review } from '../rules/coach/review.ts';
import type { Setup } from '../rules/play/game.ts';
import type { Ledger } from '../rules/play/ledger.ts';
import type { Move } from '../rules/play/moves.ts';
import { history } from './actions.ts';
import { coach } from './squares.ts';

export type Game = Round<Setup, Move, Ledger>;

/** A finished game and what the coach makes of it. How far it has been replayed is the history's. */
export const Replay = trait((): { game: Game | null; review: Review } => ({
  game: null,
  review: { beats: [], spent: [] },
}));

export const isMoment = (beat?: Beat): boolean => Boolean(beat?.isPause || beat?.isMistake);

export const replayActions = createActions((world) => {
  const played = history.actions(world);

  /** Shows the board after this many moves. False if the game has no such place. */
  function seek(step: number): boolean {
    const game = world.get(Replay)?.game;
    if (!game || step < 0 || step > game.played) return false;
    const missed = game.moves.slice(0, step).flatMap(({ type, cells }) => (type === 'miss' ? cells : []));
    const faults = game.ledger.faults.filter(({ cell }) => missed.includes(cell));
    const ledger = { ...game.ledger, faults, shown: undefined };
    played.load({ rounds: [{ ...game, ledger, played: step }], current: 0 });
    coach.show(world, null);
    cursorActions(world).setCursor(game.moves[step - 1]?.cells[0] ?? -1);
    return true;
  }

  return {
    seek,
    step: (): number => played.round().played,
    open(game: Game, review: Review): void {
      put(world, Replay, { game, review });
      seek(0);
    },
  };
});
