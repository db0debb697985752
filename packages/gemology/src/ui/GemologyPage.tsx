import { currentRound } from '@parlour/play';
import { CommandButton, gamePage, HistoryButtons, Icon, PuzzleFrame, Stat, type Session } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { history, type Table } from '../ecs/history.ts';
import { Tally, Tweezers } from '../ecs/traits.ts';
import { gemology } from './game.ts';
import { DESIGNER, HALL } from './hall/addresses.ts';
import { useHandlers } from './handlers.ts';
import { labelsOf, queryOf } from './link.ts';
import { Result } from './Result.tsx';
import { Rules } from './Rules.tsx';
import type { Solver } from './solver.worker.ts';
import { TableScene, useIsLarge } from './table/TableScene.tsx';
import { Tray } from './table/Tray.tsx';
import { TroubleBanner } from './TroubleBanner.tsx';
import { describeBrief } from './words.ts';

function Game({ session }: { session: Session<Table, Solver> }): ReactNode {
  const world = useWorld();
  const played = useTrait(world, history.Played);
  const tally = useTrait(world, Tally);
  const isLifting = useTrait(world, Tweezers)?.isInHand;
  const isLarge = useIsLarge();
  const play = useHandlers();
  const [, navigate] = useLocation();
  if (!played || !tally) return null;

  const round = currentRound(played);
  // The link in the address says what the table is called now, whatever it was when it was saved.
  const table = { ...round.setup, ...labelsOf(session.params) };
  const name = (!session.day && table.name) || session.name;
  const handlers = {
    ...session.handlers,
    ...play.handlers,
    ...(table.design && { next: () => navigate(HALL) }),
  };

  return (
    <PuzzleFrame
      session={session}
      subtitle={name}
      className="gemology"
      handlers={handlers}
      help={<Rules />}
      share={() => (session.day ? { daily: session.day } : queryOf(table))}
      zoomable={isLarge}
      brief={describeBrief(table, round.ledger)}
      banner={
        <>
          <TroubleBanner />
          {tally.status === 'cleared' && (
            <Result session={session} round={{ ...round, setup: { ...table, name } }} handlers={handlers} />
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
          <CommandButton command="hint" icon="hint">
            Hint
          </CommandButton>
          {play.liftsLeft !== undefined && (
            <CommandButton command="lift" className="col-span-full" aria-pressed={isLifting}>
              {`Lift a gem (${play.liftsLeft} left today)`}
            </CommandButton>
          )}
          <Link href={DESIGNER} className="button button-plain">
            <Icon name="edit" /> Designer
          </Link>
          <Link href={HALL} className="button button-plain">
            <Icon name="star" /> The hall
          </Link>
        </>
      }
    >
      <TableScene gestures={play.gestures} flag="stranded" />
    </PuzzleFrame>
  );
}

export default gamePage(gemology, Game);
