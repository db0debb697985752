import { isolated } from '@parlour/play';
import { announce, Banner, CommandButton, GameFrame, Stat, useStore, type GameFrameProps } from '@parlour/ui';
import { use, useEffect, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { roomPath } from '../code.ts';
import { outbox } from '../outbox.ts';
import { RECONNECTING } from '../words.ts';
import { RunningContext, type Running } from './context.ts';
import { RaceClock } from './RaceClock.tsx';
import { Standings } from './Standings.tsx';
import { leadersWith, standingsOf } from './places.ts';
import { useReporting } from './useReporting.ts';
import { describeRace, describeScore, LIFTED, ordinal, WAITING } from './words.ts';

const PLACES_BESIDE_BOARD = 5;

/** A game's frame in a race: the others beside the board, and the room in place of other puzzles. */
export function RaceFrame(props: GameFrameProps): ReactElement {
  const running = use(RunningContext) as Running;
  const { room, race, isLive, skew } = running;
  const [, navigate] = useLocation();
  const stage = useReporting(running);
  const isWaiting = useStore(outbox).finishes.some(
    (each) => each.race === race.id && each.player === room.you,
  );
  const standings = standingsOf(room, race);
  const own = standings.find(({ id }) => id === room.you);
  const finish = own?.result && own;
  const placing = finish && `You came ${ordinal(finish.place)}`;
  const time = finish && describeScore(finish);

  useEffect(
    () => void (placing && announce(`${placing}, in ${time}.`, { spokenOnly: true })),
    [placing, time],
  );
  useEffect(() => void (isLive || announce(RECONNECTING, { spokenOnly: true })), [isLive]);

  function banner(): ReactNode {
    const back = (
      <CommandButton command="next" look="primary" icon="next">
        Back to the room
      </CommandButton>
    );
    const again = (
      <CommandButton command="restart" look="primary">
        Try again
      </CommandButton>
    );
    if (placing) return <Banner title={placing} actions={back}>{`Your time: ${time}.`}</Banner>;
    if (isWaiting) return <Banner title="Solved">{isLive ? 'Sending your solution…' : WAITING}</Banner>;
    if (stage === 'proved') return <Banner title="Solved" actions={back} />;
    return stage === 'unproved' ? (
      <Banner title="Cleared" actions={again}>
        {LIFTED}
      </Banner>
    ) : (
      props.banner
    );
  }

  return (
    <GameFrame
      {...props}
      subtitle={`Race in ${isolated(room.name)}`}
      exit={{ label: 'Room', to: roomPath(room.code) }}
      levels={undefined}
      share={undefined}
      banner={banner()}
      stats={
        <>
          {props.stats}
          <div className="order-first flex flex-auto wide:hidden">
            <Stat label="Place">{isLive && own ? own.place : '–'}</Stat>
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
          <section aria-label="Race" className="card px-3 pt-1.5 pb-1 text-sm">
            <p className="caption mb-1 flex justify-between gap-2">
              {isLive ? (
                <span>{`${race.results.length} of ${standings.length} finished`}</span>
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
          <CommandButton command="race">How the race stands</CommandButton>
          {props.menu}
        </>
      }
    />
  );
}
