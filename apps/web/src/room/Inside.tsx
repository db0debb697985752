import { Alert, PageFrame } from '@parlour/ui';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { roomPath } from './code.ts';
import { deliverAsMember } from './deliver.ts';
import { FredTable } from './fred/FredTable.tsx';
import { useCallToFred } from './fred/useCallToFred.ts';
import { Lobby } from './Lobby.tsx';
import { Projector } from './race/Projector.tsx';
import { RacePlay } from './race/RacePlay.tsx';
import { useStartingGun } from './race/useStartingGun.ts';
import { Rooms } from './Rooms.tsx';
import { useRoom } from './useRoom.ts';
import { ENDINGS, NEEDS_SERVER } from './words.ts';

interface InsideProps {
  code: string;
  params: URLSearchParams;
  onNewCode(code: string): void;
  /** The player has yet to join. */
  onOutside(): void;
}

/** Holds the room's one connection, for whichever view of it the address asks for. */
export function Inside({ code, params, onNewCode, onOutside }: InsideProps): ReactNode {
  const { room, connection, skew, ending = '', problem } = useRoom(code);
  const [, navigate] = useLocation();
  const isLive = connection === 'live';
  useStartingGun(room, params);
  // Second, so that it has the last word when a game of Fred replaces a race.
  useCallToFred(room, params);
  useEffect(() => void (isLive && deliverAsMember()), [isLive]);

  const showCode = useEffectEvent((present: string) => {
    if (params.get('code') === present) return;
    flushSync(() => onNewCode(present));
    navigate(roomPath(present, { ...Object.fromEntries(params), code: present }), { replace: true });
  });
  const present = room?.code;
  useEffect(() => void (present && queueMicrotask(() => showCode(present))), [present]);
  useEffect(() => void (ending === 'not-member' && onOutside()), [ending, onOutside]);

  if (ending === 'not-member') return null;
  if (connection === 'ended') return <Rooms problem={ENDINGS[ending] ?? problem} />;
  if (room?.fred && params.has('fred'))
    return <FredTable key={room.fred.id} room={room} fred={room.fred} isLive={isLive} />;
  if (room) {
    const view = { room, isLive, skew };
    if (room.race && room.race.id === params.get('race'))
      return <RacePlay key={room.race.id} {...view} race={room.race} />;
    return params.get('view') === 'projector' ? <Projector {...view} /> : <Lobby {...view} />;
  }
  return (
    <PageFrame title="Rooms" exit={{ label: 'Rooms', to: '/room' }}>
      {connection === 'away' ? <Alert>{problem ?? NEEDS_SERVER}</Alert> : <p>Opening the room…</p>}
    </PageFrame>
  );
}
