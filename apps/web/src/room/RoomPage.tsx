import { readingsOf } from '@parlour/ui';
import { useState, type ComponentProps, type ReactElement } from 'react';
import { useSearch } from 'wouter/use-browser-location';
import { codeIn } from './code.ts';
import { Inside } from './Inside.tsx';
import { Join, useToken } from './Join.tsx';
import { FAULTS } from './requests.ts';
import { Rooms } from './Rooms.tsx';

function Door({ code, ...inside }: Omit<ComponentProps<typeof Inside>, 'onOutside'>): ReactElement {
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
