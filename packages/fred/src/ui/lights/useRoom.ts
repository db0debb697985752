import type { Hub, Light, Room, RoomStatus } from '@parlour/lights';
import { useEffect, useEffectEvent, useState } from 'react';
import { openRoom } from './rooms.ts';

interface Connected {
  room?: Room;
  status?: RoomStatus;
}

/** Connects while the view is mounted, and gives the lights back however the page goes. */
export function useRoom(hub: Hub | null, onConnected?: (lights: Light[]) => void): Connected {
  const [connected, setConnected] = useState<Connected>({});
  const [comebacks, setComebacks] = useState(0);
  const { kind, address = '', token = '', confirmedAt } = hub ?? {};
  const welcome = useEffectEvent((lights: Light[]) => onConnected?.(lights));

  useEffect(() => {
    if (!kind) return;
    let last: RoomStatus | undefined;
    const room = openRoom({ kind, address, token, confirmedAt }, (status, from) => {
      setConnected({ room: from, status });
      if (status.state === 'connected' && last?.state !== 'connected') welcome(status.lights);
      last = status;
    });
    const onPageShow = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) setComebacks(comebacks + 1);
    };
    addEventListener('pageshow', onPageShow);
    return () => {
      removeEventListener('pageshow', onPageShow);
      void room.close();
      setConnected({});
    };
  }, [kind, address, token, confirmedAt, comebacks]);

  return connected;
}
