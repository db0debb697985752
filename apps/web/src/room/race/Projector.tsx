import { plural, t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import type { Race, Room } from '@parlour/protocol/schemas/rooms';
import { Alert, announce, PageFrame } from '@parlour/ui';
import type { ReactElement } from 'react';
import { roomPath } from '../code.ts';
import type { RoomView } from '../follow.ts';
import { describeWaiting } from '../Gate.tsx';
import { Invite } from '../Invite.tsx';
import { RECONNECTING } from '../requests.ts';
import { Countdown, RaceClock, useCountdown } from './clock.tsx';
import { NewRace } from './NewRace.tsx';
import { standingsOf } from './places.ts';
import { Standings } from './Standings.tsx';
import { describeRace, nameRace } from './words.ts';

/** As large as lets this many fit one screen. */
function layoutFor(count: number): string {
  if (count <= 7) return 'text-[max(1.1rem,min(4.4vh,2.6vw))]';
  if (count <= 20) return 'md:columns-2 text-[max(1rem,min(3.2vh,1.9vw))]';
  return count <= 42
    ? 'md:columns-3 text-[max(0.9rem,min(2.4vh,1.4vw))]'
    : 'md:columns-4 text-[max(0.75rem,1.4vh)]';
}

function Field({ room, race, skew }: { room: Room; race: Race; skew: number }): ReactElement {
  const left = useCountdown(race.startsAt, skew);
  const standings = standingsOf(room, race);
  const isOver = standings.length > 0 && standings.every(({ result }) => result);
  return (
    <>
      <div className="mb-3 flex flex-wrap items-baseline justify-between gap-x-4 font-display text-[max(1.25rem,4vh)]/tight">
        <h2>{nameRace(race)}</h2>
        {left === 0 && (isOver ? <p>{t`All finished`}</p> : <RaceClock race={race} skew={skew} />)}
      </div>
      {left > 0 ? (
        <Countdown left={left} />
      ) : (
        <Standings standings={standings} you="" className={`gap-x-8 ${layoutFor(standings.length)}`} />
      )}
    </>
  );
}

function Gathering({ room }: { room: Room }): ReactElement {
  const here = room.members.filter(({ online }) => online);
  return (
    <>
      <h2 className="mb-3 font-display text-[max(1.25rem,4vh)]">
        {plural(here.length, { one: '# member here', other: '# members here' })}
      </h2>
      <ul className="flex flex-wrap gap-2 text-[max(1rem,3vh)]">
        {here.map(({ id, name }) => (
          <li key={id} className="card max-w-full px-3 py-1 font-semibold">
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}

/** For a screen that the whole room sees: everyone's progress and the way in, and never the board. */
export function Projector({ room, isLive, skew }: RoomView): ReactElement {
  const { race } = room;
  const waiting = room.gate?.waiting.length ?? 0;
  return (
    <PageFrame
      title={isolated(room.name)}
      exit={{ label: t`Room`, to: roomPath(room.code) }}
      className="max-w-none! [&_main]:pb-0 [&_main>div]:mt-2"
      handlers={{ race: () => announce(describeRace(room, isLive)) }}
      nav={room.you === room.hostId && <NewRace room={room} canRace={false} />}
    >
      <div className="grid grid-cols-1 items-start gap-8 md:grid-cols-[minmax(0,1fr)_max(14rem,18vw)]">
        <div className="space-y-3">
          {!isLive && <Alert>{RECONNECTING}</Alert>}
          {waiting > 0 && <p className="font-semibold text-brass">{describeWaiting(waiting)}</p>}
          {race ? <Field key={race.id} room={room} race={race} skew={skew} /> : <Gathering room={room} />}
        </div>
        <Invite code={room.code} canCopy={false} />
      </div>
    </PageFrame>
  );
}
