import { t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import { parcelOn } from '@parlour/protocol/outbox';
import { announce, Banner, CommandButton, GameFrame, Stat, useStore, type GameFrameProps } from '@parlour/ui';
import { use, useEffect, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { roomPath } from '../code.ts';
import { finishes } from '../deliver.ts';
import { RECONNECTING } from '../requests.ts';
import { RaceClock } from './clock.tsx';
import { leadersWith, standingsOf } from './places.ts';
import { Standings } from './Standings.tsx';
import { RunningContext, useReporting, type Running } from './useReporting.ts';
import { describeRace, describeScore, ordinal, UNCERTAIN } from './words.ts';

const PLACES_BESIDE_BOARD = 5;

/** A game's frame in a race: the others beside the board, and the room in place of other puzzles. */
export function RaceFrame(props: GameFrameProps): ReactElement {
  const running = use(RunningContext) as Running;
  const { room, race, isLive, skew } = running;
  const [, navigate] = useLocation();
  const stage = useReporting(running);
  const isWaiting = parcelOn(race.id, useStore(finishes));
  const standings = standingsOf(room, race);
  const own = standings.find(({ id }) => id === room.you);
  const finish = own?.result && own;
  const placing = finish && t`You came ${ordinal(finish.place)}`;
  const time = finish ? describeScore(finish) : '';

  useEffect(
    () => void (placing && announce(t`${placing}, in ${time}.`, { spokenOnly: true })),
    [placing, time],
  );
  useEffect(() => void (isLive || announce(RECONNECTING, { spokenOnly: true })), [isLive]);

  function banner(): ReactNode {
    const back = (
      <CommandButton command="next" look="primary" icon="next">
        {t`Back to the room`}
      </CommandButton>
    );
    const again = (
      <CommandButton command="restart" look="primary">
        {t`Try again`}
      </CommandButton>
    );
    if (placing)
      return (
        <Banner title={placing} actions={back}>
          {t`Your time: ${time}.`} {finish?.result?.uncertain && UNCERTAIN}
        </Banner>
      );
    if (isWaiting)
      return (
        <Banner title={t`Solved`}>
          {isLive
            ? t`Sending your solution…`
            : t`Your solution is kept, and is sent as soon as the server answers.`}
        </Banner>
      );
    if (stage === 'proved') return <Banner title={t`Solved`} actions={back} />;
    return stage === 'unproved' ? (
      <Banner title={t`Cleared`} actions={again}>
        {t`A table cleared with a lift does not count in a race.`}
      </Banner>
    ) : (
      props.banner
    );
  }

  return (
    <GameFrame
      {...props}
      subtitle={t`Race in ${isolated(room.name)}`}
      exit={{ label: t`Room`, to: roomPath(room.code) }}
      levels={undefined}
      share={undefined}
      packable={undefined}
      banner={banner()}
      stats={
        <>
          {props.stats}
          <div className="order-first flex flex-auto wide:hidden">
            <Stat label={t`Place`}>{isLive && own ? own.place : '–'}</Stat>
          </div>
        </>
      }
      handlers={{
        ...props.handlers,
        elsewhere: undefined,
        print: undefined,
        next: finish || stage === 'proved' ? () => navigate(roomPath(room.code)) : undefined,
        race: () => announce(describeRace(room, isLive)),
      }}
      notes={
        <>
          {props.notes}
          <section aria-label={t`Race`} className="card px-3 pt-1.5 pb-1 text-sm">
            <p className="caption mb-1 flex justify-between gap-2">
              {isLive ? (
                <span>{t`${race.results.length} of ${standings.length} finished`}</span>
              ) : (
                <span className="text-bad">{RECONNECTING}</span>
              )}{' '}
              {!finish && <RaceClock race={race} skew={skew} />}
            </p>
            <Standings standings={leadersWith(room.you, standings, PLACES_BESIDE_BOARD)} you={room.you} />
          </section>
        </>
      }
      menu={
        <>
          <CommandButton command="race">{t`How the race stands`}</CommandButton>
          {props.menu}
        </>
      }
    />
  );
}
