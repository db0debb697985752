import { announce } from '@parlour/ui';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useLocation } from 'wouter';
import { roomPath } from '../code.ts';
import type { Room } from '../types.ts';

/** Takes the host and the players to a game of Fred that is dealt while they are in the room, and back from one that has gone. */
export function useCallToFred(room: Room | undefined, params: URLSearchParams): void {
  const [, navigate] = useLocation();
  const hasSeenRoom = useRef(false);
  const answer = useEffectEvent(() => {
    if (!room) return;
    const { fred, you, hostId, code } = room;
    const isNew = hasSeenRoom.current;
    hasSeenRoom.current = true;
    if (isNew && fred && !params.has('fred') && [hostId, ...fred.players].includes(you))
      navigate(roomPath(code, { fred: fred.id }));
    // A race that has replaced the game takes the player there itself.
    else if (!fred && params.has('fred') && !(isNew && room.race)) {
      navigate(roomPath(code), { replace: true });
      announce('That game has ended.');
    }
  });
  const dealt = room && (room.fred?.id ?? null);
  useEffect(() => answer(), [dealt]);
}
