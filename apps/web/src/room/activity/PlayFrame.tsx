import { t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import { parcelOn } from '@parlour/protocol/outbox';
import type { Race } from '@parlour/protocol/schemas/activities';
import {
  announce,
  announceRefusal,
  Banner,
  CommandButton,
  GameFrame,
  Stat,
  Unwanted,
  useStore,
  type GameFrameProps,
  type Handlers,
} from '@parlour/ui';
import { use, useEffect, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { roomPath } from '../code.ts';
import { finishes } from '../deliver.ts';
import type { RoomView } from '../follow.ts';
import { isHost } from '../hosts.ts';
import { RECONNECTING } from '../requests.ts';
import { RaceClock } from './clock.tsx';
import { NextRound } from './NewRace.tsx';
import { leadersWith, standingsOf } from './places.ts';
import { RunningScore } from './Scores.tsx';
import { Standings } from './Standings.tsx';
import { countedIn, RunningContext, useReporting, type Running } from './useReporting.ts';
import {
  describeFinished,
  describeRace,
  describeScore,
  HOSTS_SEE,
  NO_HINTS,
  ordinal,
  UNCERTAIN,
} from './words.ts';

const PLACES_BESIDE_BOARD = 5;

/** The commands by which any game gives help. Once the game is won, a review is none. */
const AIDS = ['hint', 'coach', 'explain', 'check', 'answer', 'lift', 'shareTown'];
/** They lead to another puzzle. */
const AWAY = ['import'];

const [WITH_HELP, WON_WITHOUT, WITHOUT] = [AWAY, [...AWAY, ...AIDS], [...AWAY, ...AIDS, 'review']];

function withoutHelp(handlers: Handlers, barred: string[]): Handlers {
  const refused = barred.filter((id) => handlers[id]).map((id) => [id, () => announceRefusal(NO_HINTS)]);
  return { ...handlers, ...Object.fromEntries(refused) };
}

function RaceCard({ room, race, isLive, skew }: RoomView & { race: Race }): ReactElement {
  const isDone = race.results.some(({ id }) => id === room.you);
  return (
    <section aria-label={t`Race`} className="card px-3 pt-1.5 pb-1 text-sm">
      <p className="caption mb-1 flex justify-between gap-2">
        {isLive ? (
          <span>{race.ranks ? describeFinished(room, race) : t`Race`}</span>
        ) : (
          <span className="text-bad">{RECONNECTING}</span>
        )}{' '}
        {!isDone && <RaceClock race={race} skew={skew} />}
      </p>
      {race.ranks && (
        <Standings
          standings={leadersWith(room.you, standingsOf(room, race), PLACES_BESIDE_BOARD)}
          you={room.you}
        />
      )}
    </section>
  );
}

/** A game's frame in a room: the others beside the board, and the room or its pack in place of other puzzles. */
export function PlayFrame(props: GameFrameProps): ReactElement {
  const running = use(RunningContext) as Running;
  const { room, round, race, pack, isLive } = running;
  const [, navigate] = useLocation();
  const stage = useReporting(running);
  const isWaiting = parcelOn(round.id, useStore(finishes));
  const counted = countedIn(running);
  const hasHints = (race ?? pack?.sheet)?.hints;
  const barred = hasHints ? WITH_HELP : stage === 'playing' ? WITHOUT : WON_WITHOUT;

  const own = race && standingsOf(room, race).find(({ id }) => id === room.you);
  const finish = own?.result && own;
  const placing = finish && (race.ranks ? t`You came ${ordinal(finish.place)}` : t`Solved`);
  const time = finish ? describeScore(finish) : '';

  const home = roomPath(room.code, pack && { pack: pack.sheet.id });
  const hasNext = pack && pack.puzzle + 1 < pack.sheet.count;
  const onward = hasNext ? roomPath(room.code, { pack: pack.sheet.id, puzzle: `${pack.puzzle + 2}` }) : home;
  const subtitle = pack
    ? t`Puzzle ${pack.puzzle + 1} of ${pack.sheet.count}`
    : race?.match
      ? t`Round ${race.match.round + 1} of ${race.match.rounds}`
      : t`Race in ${isolated(room.name)}`;

  useEffect(
    () => void (placing && announce(t`${placing}, in ${time}.`, { spokenOnly: true })),
    [placing, time],
  );
  useEffect(() => void (isLive || announce(RECONNECTING, { spokenOnly: true })), [isLive]);

  function banner(): ReactNode {
    const actions = (
      <>
        {race && isHost(room) && <NextRound room={room} />}
        <CommandButton command="next" look={race?.match ? 'plain' : 'primary'} icon={pack && 'next'}>
          {hasNext ? t`Next puzzle` : pack ? t`Back to the pack` : t`Back to the room`}
        </CommandButton>
      </>
    );
    if (placing)
      return (
        <Banner title={placing} actions={actions}>
          {t`Your time: ${time}.`} {finish?.result?.uncertain && UNCERTAIN}
        </Banner>
      );
    if (counted)
      return <Banner title={counted.assisted ? t`Solved, with help` : t`Solved`} actions={actions} />;
    if (isWaiting)
      return (
        <Banner title={t`Solved`} actions={pack && actions}>
          {isLive
            ? t`Sending your solution…`
            : t`Your solution is kept, and is sent as soon as the server answers.`}
        </Banner>
      );
    if (stage === 'proved') return <Banner title={t`Solved`} actions={actions} />;
    if (stage === 'playing') return props.banner;
    return (
      <Banner
        title={t`Not counted`}
        actions={<CommandButton command="restart" look="primary">{t`Try again`}</CommandButton>}
      >
        {t`A win with a lift, or after an hour of game time, does not count in a room.`}
      </Banner>
    );
  }

  return (
    <Unwanted value={barred}>
      <GameFrame
        {...props}
        className={`${props.className ?? ''} ${race ? '[&_.game-brief]:order-last wide:[&_.game-brief]:order-none' : ''}`}
        subtitle={subtitle}
        exit={{ label: pack ? t`Pack` : t`Room`, to: home }}
        levels={undefined}
        share={undefined}
        packable={undefined}
        banner={banner()}
        stats={
          <>
            {props.stats}
            {race?.ranks && (
              <div className="order-first flex flex-auto wide:hidden">
                <Stat label={t`Place`}>{isLive && own ? own.place : '–'}</Stat>
              </div>
            )}
          </>
        }
        handlers={{
          ...withoutHelp(props.handlers, barred),
          import: undefined,
          elsewhere: undefined,
          print: undefined,
          next: counted || stage === 'proved' ? () => navigate(onward) : undefined,
          race: race && (() => announce(describeRace(room, isLive))),
        }}
        notes={
          <>
            {props.notes}
            {race && <RaceCard {...running} race={race} />}
            {race?.match && race.ranks && counted && (
              <div className="card px-3 pt-1.5 pb-1 text-sm">
                <RunningScore {...running} race={race} most={PLACES_BESIDE_BOARD} />
              </div>
            )}
            {!counted && !isHost(room) && (
              <p className="order-last px-1 text-xs text-muted">
                {HOSTS_SEE} {!hasHints && NO_HINTS}
              </p>
            )}
          </>
        }
        menu={
          <>
            {race && <CommandButton command="race">{t`How the race stands`}</CommandButton>}
            {props.menu}
          </>
        }
      />
    </Unwanted>
  );
}
