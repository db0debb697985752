import { currentRound } from '@parlour/play';
import { Opened } from '@parlour/play/session';
import { roomApi } from '@parlour/protocol/client';
import type { Race } from '@parlour/protocol/schemas/rooms';
import type { View } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { createContext, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react';
import { deliverFinish, firstProof } from '../deliver.ts';
import type { RoomView } from '../follow.ts';

export interface Running extends RoomView {
  race: Race;
  view: View;
  slot: string;
}

/** Reaches the frame past the game's own view, which news of the others then never redraws. */
export const RunningContext = createContext<Running | undefined>(undefined);

const LEAST_GAP_MS = 400;

/** Tells the server how far the player has got, and of their win. Gives how the game in the world stands. */
export function useReporting({
  room,
  race,
  view,
  slot,
  isLive,
  skew,
}: Running): 'playing' | 'proved' | 'unproved' {
  const world = useWorld();
  const { history } = view.saves;
  const played = useTrait(world, history.Played);
  // If the race's board could not be opened, the player's own game is in the world instead.
  const round = useTrait(world, Opened)?.slot === slot && played ? currentRound(played) : undefined;
  const isWon = round !== undefined && history.actions(world).status() === 'won';
  const proof = useMemo(
    () => (isWon && played ? firstProof(view, played.rounds, race.board) : undefined),
    [isWon, view, played, race.board],
  );
  const [done, total] = (round && history.play.progress?.(history.actions(world).state())) ?? [];
  const sentAt = useRef(0);

  // Progress may not outlast a restart of the server, so it is told again on each connection.
  useEffect(() => {
    if (!isLive || done === undefined || total === undefined) return;
    const send = (): void => {
      sentAt.current = Date.now();
      roomApi.report(room.code, race.id, { done, total }).catch(() => {});
    };
    const timer = setTimeout(
      send,
      Math.min(LEAST_GAP_MS, Math.max(0, sentAt.current + LEAST_GAP_MS - Date.now())),
    );
    return () => clearTimeout(timer);
  }, [isLive, room.code, race.id, done, total]);

  const finish = useEffectEvent(() => {
    if (!proof || race.results.some(({ id }) => id === room.you)) return;
    const { solution, assisted } = proof;
    const wonAfter = Math.max(0, Date.now() + skew - race.startsAt) / 1000;
    deliverFinish(room.you, { room: room.id, code: room.code, race: race.id, solution, assisted, wonAfter });
  });
  useLayoutEffect(() => finish(), [proof]);

  return isWon ? (proof ? 'proved' : 'unproved') : 'playing';
}
