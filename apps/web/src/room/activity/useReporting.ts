import { currentRound } from '@parlour/play';
import { Opened } from '@parlour/play/session';
import { parcelOn } from '@parlour/protocol/outbox';
import type { Race, Round, Sheet } from '@parlour/protocol/schemas/activities';
import type { View } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { createContext, useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { deliverFinish, deliverReport, finishes, firstProof } from '../deliver.ts';
import type { RoomView } from '../follow.ts';

/** A round in play: a race, which is its own round, or one of a pack's puzzles. */
export interface Playing extends RoomView {
  round: Round;
  race?: Race;
  pack?: { sheet: Sheet; puzzle: number };
}

export interface Running extends Playing {
  view: View;
  slot: string;
}

/** Reaches the frame past the game's own view, which news of the others then never redraws. */
export const RunningContext = createContext<Running | undefined>(undefined);

/** The player's win, once the server has checked it. */
export function countedIn({ room: { you }, race, pack }: Playing): { assisted: boolean } | undefined {
  if (!pack) return race?.results.find(({ id }) => id === you);
  return pack.sheet.attempts.find(
    ({ player, puzzle, isWon }) => player === you && puzzle === pack.puzzle && isWon,
  );
}

/** Tells the server how the player's board stands, and of their win. Gives how the game in the world stands. */
export function useReporting(running: Running): 'playing' | 'proved' | 'unproved' {
  const { room, round, race, pack, view, slot, isLive, skew } = running;
  const world = useWorld();
  const { history } = view.saves;
  const played = useTrait(world, history.Played);
  // If the round's board could not be opened, the player's own game is in the world instead.
  const game = useTrait(world, Opened)?.slot === slot && played ? currentRound(played) : undefined;
  const isWon = game !== undefined && history.actions(world).status() === 'won';
  const proof = useMemo(
    () => (isWon && played ? firstProof(view, played.rounds, round.board) : undefined),
    [isWon, view, played, round.board],
  );
  const address = {
    room: room.id,
    code: room.code,
    race: round.id,
    ...(pack && { pack: pack.sheet.id, puzzle: pack.puzzle }),
  };

  const report = useEffectEvent(() => {
    // Help taken after a win that is still on its way must not be held against it.
    if (!game || countedIn(running) || parcelOn(round.id, finishes.read())) return;
    const [done, total] = history.play.progress?.(history.actions(world).state()) ?? [0, 1];
    const assisted = history.play.aid?.isTaken(game.ledger) ?? false;
    const board = { ...game, moves: game.moves.slice(0, game.played) };
    deliverReport(room.you, { ...address, done, total, assisted, board });
  });
  // A crash of the server may lose the last report, so it is made again on each connection.
  useEffect(() => report(), [game, isLive]);

  const finish = useEffectEvent(() => {
    if (!proof || countedIn(running)) return;
    const wonAfter = race && Math.max(0, Date.now() + skew - race.startsAt) / 1000;
    deliverFinish(room.you, { ...address, solution: proof.solution, assisted: proof.assisted, wonAfter });
  });
  useLayoutEffect(() => finish(), [proof]);

  return isWon ? (proof ? 'proved' : 'unproved') : 'playing';
}
