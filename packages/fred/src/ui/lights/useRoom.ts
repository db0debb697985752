import { Room, type Hub, type Light, type RoomStatus } from '@parlour/lights';
import { useEffect, useEffectEvent, useState } from 'react';

/** A new room waits for the last to put the lights back, or it would remember a pad's colour. */
let lastClosing: Promise<unknown> = Promise.resolve();

interface Connected {
  room?: Room;
  status?: RoomStatus;
}

/** Connects while the view is mounted, and gives the lights back however the page goes. */
export function useRoom(hub: Hub | null, onConnected?: (lights: Light[]) => void): Connected {
  const [connected, setConnected] = useState<Connected>({});
  const [comebacks, setComebacks] = useState(0);
  const { kind, address = '', token = '' } = hub ?? {};

  const hear = useEffectEvent((room: Room, status: RoomStatus) => {
    setConnected({ room, status });
    if (status.state === 'connected') onConnected?.(status.lights);
  });

  useEffect(() => {
    if (!kind) return;
    const room: Room = new Room({ kind, address, token }, (status) => hear(room, status));
    const onPageHide = (): void => room.abandon();
    const onPageShow = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) setComebacks(comebacks + 1);
    };
    void lastClosing.then(() => room.connect());
    addEventListener('pagehide', onPageHide);
    addEventListener('pageshow', onPageShow);
    return () => {
      removeEventListener('pagehide', onPageHide);
      removeEventListener('pageshow', onPageShow);
      lastClosing = Promise.all([lastClosing, room.close()]);
      setConnected({});
    };
  }, [kind, address, token, comebacks]);

  return connected;
}
