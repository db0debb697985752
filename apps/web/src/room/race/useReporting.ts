import { currentRound } from '@parlour/play';
import { Opened } from '@parlour/play/session';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react';
import { call, roomRoute } from '../api.ts';
import { deliverFinish } from '../deliver.ts';
import { firstProof } from '../proof.ts';
import type { Running } from './context.ts';

const LEAST_GAP_MS = 400;

/** Tells the server how far the player has got, and of their win. Gives how the game in the world stands. */
export function useReporting({
  room,
  race,
  racing,
  slot,
  isLive,
}: Running): 'playing' | 'proved' | 'unproved' {
  const world = useWorld();
  const { history } = racing.game.saves;
  const played = useTrait(world, history.Played);
  // If the race's board could not be opened, the player's own game is in the world instead.
  const round = useTrait(world, Opened)?.slot === slot && played ? currentRound(played) : undefined;
  const isWon = round !== undefined && history.actions(world).status() === 'won';
  const proof = useMemo(
    () => (isWon && played ? firstProof(racing, played.rounds, race.board) : undefined),
    [isWon, racing, played, race.board],
  );
  const [done, total] = round ? racing.progress(world) : [];
  const sentAt = useRef(0);

  // The server holds progress only in memory, so it is told again on each connection.
  useEffect(() => {
    if (!isLive || total === undefined) return;
    function send(): void {
      sentAt.current = Date.now();
      call('POST', roomRoute(room.code, 'races', race.id, 'progress'), { done, total }).catch(() => {});
    }
    const timer = setTimeout(
      send,
      Math.min(LEAST_GAP_MS, Math.max(0, sentAt.current + LEAST_GAP_MS - Date.now())),
    );
    return () => clearTimeout(timer);
  }, [isLive, room.code, race.id, done, total]);

  const finish = useEffectEvent(() => {
    if (!proof || race.results.some(({ id }) => id === room.you)) return;
    const { solution, assisted } = proof;
    deliverFinish({ player: room.you, room: room.id, code: room.code, race: race.id, solution, assisted });
  });
  useLayoutEffect(() => finish(), [proof]);

  return isWon ? (proof ? 'proved' : 'unproved') : 'playing';
}
