import { plural, t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import type { Activity, Race } from '@parlour/protocol/schemas/activities';
import type { Room } from '@parlour/protocol/schemas/rooms';
import { Alert, announce, PageFrame } from '@parlour/ui';
import type { ReactElement, ReactNode } from 'react';
import { describeCall } from '../calls.tsx';
import { roomPath } from '../code.ts';
import type { RoomView } from '../follow.ts';
import { describeWaiting } from '../Gate.tsx';
import { isHost } from '../hosts.ts';
import { Invite } from '../Invite.tsx';
import { Door } from '../Panel.tsx';
import { RECONNECTING } from '../requests.ts';
import { Countdown, RaceClock, useCountdown } from './clock.tsx';
import { NewRace, NextRound } from './NewRace.tsx';
import { fieldOf } from './places.ts';
import { RaceScores, RunningScore, SheetScores } from './Scores.tsx';
import { useSheet } from './useSheet.ts';
import { describeFinished, describeRace, nameActivity, nameRace } from './words.ts';

/** A match's running score has only its leaders, beside the round. */
const LEADERS = 8;

const LARGEST = 'text-[max(1.1rem,min(4.4vh,2.6vw))]';

/** As large as lets this many fit one screen. */
function layoutFor(count: number): string {
  if (count <= 7) return '';
  if (count <= 20) return 'gap-x-8 md:columns-2 text-[max(1rem,min(3.2vh,1.9vw))]';
  return count <= 42
    ? 'gap-x-8 md:columns-3 text-[max(0.9rem,min(2.4vh,1.4vw))]'
    : 'gap-x-8 md:columns-4 text-[max(0.75rem,1.4vh)]';
}

const Heading = ({ title, children }: { title: string; children?: ReactNode }): ReactElement => (
  <div className="mb-3 flex flex-wrap items-baseline justify-between gap-x-4 font-display text-[max(1.25rem,4vh)]/tight">
    <h2>{title}</h2>
    {children}
  </div>
);

function Field({ room, race, skew }: RoomView & { race: Race }): ReactElement {
  const left = useCountdown(race.startsAt, skew);
  const field = fieldOf(room, race);
  const isOver = field > 0 && race.results.length >= field;
  return (
    <div className={LARGEST}>
      <Heading title={nameRace(race)}>
        {left === 0 && (
          <p className="flex gap-4">
            {isOver
              ? t`All finished`
              : race.ranks && <span className="text-muted">{describeFinished(room, race)}</span>}{' '}
            {!isOver && <RaceClock race={race} skew={skew} />}
          </p>
        )}
      </Heading>
      {left > 0 ? (
        <Countdown left={left} />
      ) : (
        <RaceScores room={room} race={race} you="" className={layoutFor(field)} />
      )}
    </div>
  );
}

function Working({ pack, ...view }: RoomView & { pack: Activity }): ReactElement {
  const { sheet } = useSheet(view, pack.id);
  return (
    <div className={LARGEST}>
      <Heading title={nameActivity(pack)} />
      {sheet && sheet.now > 0 && (
        <SheetScores room={view.room} sheet={sheet} you="" className={layoutFor(sheet.rows.length)} />
      )}
    </div>
  );
}

function Gathering({ room }: { room: Room }): ReactElement {
  const here = room.members.filter(({ online }) => online);
  return (
    <>
      <Heading title={plural(here.length, { one: '# member here', other: '# members here' })} />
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

/** For a screen that the whole room sees: progress in what was set last, and the way in. Never the board. */
export function Projector(view: RoomView): ReactElement {
  const { room, isLive } = view;
  const { code, you } = room;
  const [pack] = room.packs;
  const race = room.race && (!pack || room.race.startsAt >= pack.setAt) ? room.race : undefined;
  const waiting = room.gate?.waiting.length ?? 0;
  const hosts = isHost(room);
  const isIn = room.race?.progress[you] !== undefined || room.race?.results.some(({ id }) => id === you);
  const missed = hosts || isIn ? null : room.race;
  const walk = race && {
    view: 'grid',
    of: race.activity,
    puzzle: `${(race.match?.round ?? 0) + 1}`,
    walk: 'projector',
  };
  return (
    <PageFrame
      title={isolated(room.name)}
      exit={{ label: t`Room`, to: roomPath(code) }}
      className="max-w-none! [&_main]:pb-0 [&_main>div]:mt-2"
      handlers={{ race: () => announce(describeRace(room, isLive)) }}
      nav={
        hosts && (
          <div className="flex flex-wrap justify-end gap-2">
            {walk && <Door to={roomPath(code, walk)}>{t`Walk through`}</Door>}
            <NewRace room={room} canRace={false} />
            <NextRound room={room} />
          </div>
        )
      }
    >
      <div className="grid grid-cols-1 items-start gap-8 md:grid-cols-[minmax(0,1fr)_max(14rem,18vw)]">
        <div className="space-y-3">
          {!isLive && <Alert>{RECONNECTING}</Alert>}
          {missed && (
            <div
              key={missed.id}
              className="card flex flex-wrap items-center justify-between gap-2 border-accent p-2 ps-4"
            >
              <p role="alert" className="font-semibold">
                {describeCall({ to: 'race', name: room.name })}
              </p>
              <Door to={roomPath(code, { race: missed.id })} isPrimary>{t`Join the race`}</Door>
            </div>
          )}
          {waiting > 0 && <p className="font-semibold text-brass">{describeWaiting(waiting)}</p>}
          {race ? (
            <Field key={race.id} {...view} race={race} />
          ) : pack ? (
            <Working key={pack.id} {...view} pack={pack} />
          ) : (
            <Gathering room={room} />
          )}
        </div>
        {race?.match && race.ranks ? (
          <div className="card p-3 text-[max(1rem,2.6vh)]">
            <RunningScore {...view} race={race} you="" most={LEADERS} />
          </div>
        ) : (
          <Invite code={code} canCopy={false} />
        )}
      </div>
    </PageFrame>
  );
}
