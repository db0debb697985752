import { announce } from '@parlour/ui';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useLocation } from 'wouter';
import { roomPath } from '../code.ts';
import type { Room } from '../types.ts';
import { isHostWatching } from './NewRace.tsx';

/** Takes the player to a race as it is set, and back to the room from one that has gone. */
export function useStartingGun(room: Room | undefined, params: URLSearchParams): void {
  const [, navigate] = useLocation();
  const hasLooked = useRef(false);

  const follow = useEffectEvent(() => {
    if (!room) return;
    const { race, code } = room;
    // One that was running before the player came is theirs to join or not.
    const isNew = race && (hasLooked.current || race.startsAt > room.now);
    const playing = params.get('race');
    hasLooked.current = true;
    if (params.has('view') || playing === race?.id) return;
    if (isNew) {
      const watches = room.you === room.hostId && isHostWatching.read();
      navigate(roomPath(code, watches ? { view: 'projector' } : { race: race.id }), {
        replace: playing !== null,
      });
    } else if (playing !== null) {
      navigate(roomPath(code), { replace: true });
      announce('That race has ended.');
    }
  });

  const [roomId, raceId] = [room?.id, room?.race?.id];
  useEffect(() => follow(), [roomId, raceId]);
}
