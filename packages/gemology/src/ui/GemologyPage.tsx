import { currentRound } from '@parlour/play';
import {
  CommandButton,
  gamePage,
  HistoryButtons,
  Icon,
  lazyPart,
  PuzzleFrame,
  Stat,
  type Session,
} from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { history, type Table } from '../ecs/history.ts';
import { readShownBoard } from '../ecs/sockets.ts';
import { Cascade, Tally, Tweezers } from '../ecs/traits.ts';
import { gemology } from './game.ts';
import { DESIGNER, HALL } from './hall/addresses.ts';
import { wayBack } from './hall/place.ts';
import { useHandlers } from './handlers.ts';
import { labelsOf, queryOf } from './link.ts';
import { ShowWhy } from './ShowWhy.tsx';
import type { Solver } from './solver.worker.ts';
import { sectionsOf } from './table/reading.ts';
import { TableScene, useIsLarge } from './table/TableScene.tsx';
import { Tray } from './table/Tray.tsx';
import { TroubleBanner } from './TroubleBanner.tsx';
import { useHall } from './useHall.tsx';
import { describeBrief, titleOf } from './words.ts';

const Result = lazyPart(() => import('./Result.tsx'));
const Rules = lazyPart(() => import('./Rules.tsx'));

/** Holds the pop-up back until the last wave has been seen. */
function AtRest({ children }: { children: ReactNode }): ReactNode {
  return useTrait(useWorld(), Cascade) ? null : children;
}

function Game({ session }: { session: Session<Table, Solver> }): ReactNode {
  const world = useWorld();
  const played = useTrait(world, history.Played);
  const tally = useTrait(world, Tally);
  const isLifting = useTrait(world, Tweezers)?.isInHand;
  const isLarge = useIsLarge();
  const play = useHandlers();
  const [, navigate] = useLocation();
  // The link in the address says what the table is called now, whatever it was when it was saved, and the hall knows best.
  const labelled = { ...session.setup, ...labelsOf(session.params) };
  const { listed, visit } = useHall(labelled);
  if (!played || !tally) return null;

  const round = currentRound(played);
  const table = listed ? { ...labelled, name: listed.title } : labelled;
  const name = session.day ? session.name : titleOf(table);
  const handlers = {
    ...session.handlers,
    ...play.handlers,
    ...(table.design && { next: () => navigate(wayBack()) }),
  };
  const lift = (className: string): ReactNode =>
    play.liftsLeft !== undefined && (
      <CommandButton
        command="lift"
        className={`col-span-full ${className}`}
        look={isLifting ? 'primary' : 'plain'}
      >
        {isLifting ? 'Put the tweezers down' : `Lift a gem (${play.liftsLeft} left today)`}
      </CommandButton>
    );

  return (
    <PuzzleFrame
      session={session}
      subtitle={name}
      className="gemology"
      handlers={handlers}
      help={<Rules />}
      share={() => (session.day ? { daily: session.day } : queryOf(table))}
      restartLabel="Reset"
      boardText={() => sectionsOf(readShownBoard(world))}
      notes={<ShowWhy />}
      zoomable={isLarge}
      brief={describeBrief(table, round.ledger, listed?.swaps)}
      banner={
        <>
          {visit}
          <TroubleBanner />
          {tally.status === 'cleared' && (
            <AtRest>
              <Result session={session} round={{ ...round, setup: { ...table, name } }} handlers={handlers} />
            </AtRest>
          )}
        </>
      }
      stats={
        <>
          <Stat label="Swaps">{`${tally.used} of ${tally.allowance}`}</Stat>
          <Tray />
        </>
      }
      controls={
        <>
          <HistoryButtons restartLabel="Reset" />
          <CommandButton command="hint" />
          {lift('wide-only')}
        </>
      }
      menu={
        <>
          {lift('narrow-only')}
          <Link href={DESIGNER} className="button button-plain">
            <Icon name="edit" /> Designer
          </Link>
          <Link href={HALL} className="button button-plain">
            <Icon name="star" /> The hall
          </Link>
        </>
      }
    >
      <TableScene gestures={play.gestures} flag="stranded" onTableClick={play.onTableClick} />
    </PuzzleFrame>
  );
}

export default gamePage(gemology, Game);
