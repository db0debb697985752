import { t } from '@lingui/core/macro';
import { explainFailure } from '@parlour/protocol/words';
import { readingsOf } from '@parlour/play';
import { Alert, lazyPart, PageFrame } from '@parlour/ui';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { Play, useStartingGun } from './activity/Play.tsx';
import { Projector } from './activity/Projector.tsx';
import { enterRoom } from './calls.tsx';
import { codeIn, roomPath } from './code.ts';
import { deliverAsMember } from './deliver.ts';
import { useRoom } from './follow.ts';
import { useCallToFred } from './fred/FredPanel.tsx';
import { FredTable } from './fred/FredTable.tsx';
import { useKnocking } from './Gate.tsx';
import { Join, useToken, Waiting } from './Join.tsx';
import { keptRoom } from './kept.ts';
import { Lobby } from './Lobby.tsx';

import { FAULTS, NEEDS_SERVER } from './requests.ts';
import { Rooms } from './Rooms.tsx';

const PackView = lazyPart(() => import('./activity/PackView.tsx'));
const GridView = lazyPart(() => import('./activity/GridView.tsx'));
const HistoryView = lazyPart(() => import('./activity/HistoryView.tsx'));

/** Why the stream has ended for good. */
const ENDINGS: Record<string, string> = {
  closed: t`The host has closed this room.`,
  removed: t`The host has removed you from this room.`,
  left: t`You have left this room.`,
  replaced: t`This room is open in too many of your tabs. Reload to use this one.`,
  'no-room': t`No room has this code. It may have been changed, or the room closed.`,
};

interface InsideProps {
  code: string;
  params: URLSearchParams;
  onNewCode(code: string): void;
  /** The player has yet to join. */
  onOutside(): void;
}

/** Holds the room's one connection, for whichever view of it the address asks for. */
function Inside({ code, params, onNewCode, onOutside }: InsideProps): ReactNode {
  const { room, connection, skew, ending = '', refusal } = useRoom(code);
  const [, navigate] = useLocation();
  const problem = refusal && explainFailure(refusal);
  const isLive = connection === 'live';
  useKnocking(room);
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
  useEffect(() => enterRoom(present ?? code), [present, code]);
  useEffect(() => void (present && queueMicrotask(() => showCode(present))), [present]);
  useEffect(() => void (ending === 'not-member' && onOutside()), [ending, onOutside]);

  if (ending === 'not-member') return null;
  if (connection === 'ended') return <Rooms problem={ENDINGS[ending] ?? problem} />;
  if (connection === 'waiting') return <Waiting />;
  if (room?.fred && params.has('fred')) return <FredTable key={room.fred.id} room={room} isLive={isLive} />;
  const shown = room ?? (connection === 'away' ? keptRoom(code) : undefined);
  if (shown) {
    const view = { room: shown, isLive, skew };
    const { race } = shown;
    if (race && race.id === params.get('race'))
      return <Play key={race.id} {...view} round={race} race={race} />;
    if (params.has('pack')) return <PackView key={params.get('pack')} {...view} params={params} />;
    if (params.get('view') === 'grid') return <GridView key={params.get('of')} {...view} params={params} />;
    if (params.get('view') === 'history') return <HistoryView {...view} />;
    return params.get('view') === 'projector' ? <Projector {...view} /> : <Lobby {...view} />;
  }
  return (
    <PageFrame title={t`Rooms`} exit={{ label: t`Rooms`, to: '/room' }}>
      {connection === 'away' ? <Alert>{problem ?? NEEDS_SERVER}</Alert> : <p>{t`Opening the room…`}</p>}
    </PageFrame>
  );
}

function Door({ code, ...inside }: Omit<InsideProps, 'onOutside'>): ReactElement {
  const token = useToken();
  const [firstCode] = useState(code);
  const [isOutside, setOutside] = useState(!token);
  // A player made anew must join before the room is opened as them.
  if (!token && !isOutside) setOutside(true);
  if (isOutside || !token) return <Join code={code} onJoined={() => setOutside(false)} />;
  return <Inside key={token} code={firstCode} {...inside} onOutside={() => setOutside(true)} />;
}

export default function RoomPage(): ReactElement {
  const [params] = readingsOf(useSearch());
  // A room whose code changes keeps its first as a key, so that no game in it is upset.
  const [cameBy, setCameBy] = useState<Record<string, string>>({});
  const typed = params.get('code');
  const code = codeIn(typed ?? '');
  if (!code) return <Rooms problem={typed ? FAULTS['bad-code'] : undefined} />;
  const key = cameBy[code] ?? code;
  return (
    <Door key={key} code={code} params={params} onNewCode={(next) => setCameBy({ ...cameBy, [next]: key })} />
  );
}
