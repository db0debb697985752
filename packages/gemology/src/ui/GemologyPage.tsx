import { t } from '@lingui/core/macro';
import { currentRound } from '@parlour/play';
import { Verdict } from '@parlour/play/session';
import { outbox } from '@parlour/protocol/records';
import type { Design } from '@parlour/protocol/schemas/hall';
import {
  CommandButton,
  gamePage,
  HistoryButtons,
  Icon,
  lazyPart,
  PuzzleFrame,
  Stat,
  useStore,
  type Session,
} from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { history } from '../ecs/history.ts';
import { readShownBoard } from '../ecs/sockets.ts';
import { Cascade, Tally, Tweezers } from '../ecs/traits.ts';
import type { Table } from '../rules/puzzle.ts';
import { fieldsOf, labelsOf } from '../rules/text/query.ts';
import { ownNameOf, titleOf } from '../words/levels.ts';
import { DESIGNER, HALL, NO_ID_YET, wayBack } from './hall/place.ts';
import { useHandlers } from './handlers.ts';
import type { Solver } from './solver.worker.ts';
import { sectionsOf } from './table/reading.ts';
import { Tray, TroubleBanner } from './table/standing.tsx';
import { TableScene, useIsLarge } from './table/TableScene.tsx';
import { view } from './view.ts';
import { describeBrief } from './words.ts';

const Result = lazyPart(() => import('./Result.tsx'));
const Door = lazyPart(() => import('./designer/Door.tsx'));
const Rules = lazyPart(() => import('./Rules.tsx'));

const Visit = lazyPart(async () => ({ default: (await import('./hall/panels/inGame.tsx')).Visit }));

/**
 * Loads the hall's code only for one of its designs, or for a player with something to send. `listed` is the
 * hall's word on the design: null if it is not open, and undefined until the hall has answered.
 */
function useHall({ design, board }: Table, isCleared: boolean): { listed?: Design | null; visit: ReactNode } {
  const [answer, setAnswer] = useState<{ about: string; listed: Design | null }>();
  const hasPost = useStore(outbox).some(({ kind, isRefused }) => kind === 'hall' && !isRefused);
  const about = `${design} ${board}`;
  const listed = answer?.about === about ? answer.listed : undefined;
  return {
    listed,
    visit: (design || hasPost) && (
      <Visit
        designId={design}
        board={board}
        isWorthAsking={isCleared && !listed}
        onAnswer={(found) => setAnswer({ about, listed: found })}
      />
    ),
  };
}

/** Holds the pop-up back until the last wave has been seen. */
function AtRest({ children }: { children: ReactNode }): ReactNode {
  return useTrait(useWorld(), Cascade) ? null : children;
}

function Game({ session }: { session: Session<Table, Solver> }): ReactNode {
  const world = useWorld();
  const played = useTrait(world, history.Played);
  const tally = useTrait(world, Tally);
  const isLifting = useTrait(world, Tweezers)?.isInHand;
  const isSpoiled = useTrait(world, Verdict)?.isSpoiled ?? false;
  const isLarge = useIsLarge();
  const play = useHandlers();
  const [, navigate] = useLocation();
  // The link in the address says what the table is called now, whatever it was when it was saved, and the hall knows best.
  const labelled = { ...session.setup, ...labelsOf(session.params) };
  const { listed, visit } = useHall(labelled, tally?.status === 'cleared');
  if (!played || !tally) return null;

  const round = currentRound(played);
  const table = listed ? { ...labelled, title: listed.title, design: listed.id } : labelled;
  // While the hall is away, a rating can wait for it if the link has an id.
  const judged = listed === null || table.design === NO_ID_YET ? { ...table, design: undefined } : table;
  const name = session.day ? session.name : titleOf(table);
  const handlers = {
    ...session.handlers,
    ...play.handlers,
    ...(judged.design && { next: () => navigate(wayBack()) }),
  };
  const lift = (className: string): ReactNode =>
    play.liftsLeft !== undefined && (
      <CommandButton
        command="lift"
        className={`col-span-full ${className}`}
        look={isLifting ? 'primary' : 'plain'}
      >
        {isLifting ? t`Put the tweezers down` : t`Lift a gem (${play.liftsLeft} left today)`}
      </CommandButton>
    );

  return (
    <PuzzleFrame
      session={session}
      subtitle={name}
      className="gemology"
      handlers={handlers}
      help={<Rules />}
      moreLevels={(close) => <Door session={session} close={close} />}
      share={() => (session.day ? { daily: session.day } : fieldsOf({ ...table, title: ownNameOf(table) }))}
      restartLabel={t`Reset`}
      boardText={() => sectionsOf(readShownBoard(world))}

      zoomable={isLarge}
      brief={describeBrief(judged, round.ledger, isSpoiled, listed)}
      banner={
        <>
          {visit}
          <TroubleBanner />
          {tally.status === 'cleared' && (
            <AtRest>
              <Result
                session={session}
                round={{ ...round, setup: { ...judged, title: name } }}
                handlers={handlers}
              />
            </AtRest>
          )}
        </>
      }
      stats={
        <>
          <Stat label={t`Swaps`}>{t`${tally.used} of ${tally.allowance}`}</Stat>
          <Tray />
        </>
      }
      controls={
        <>
          <HistoryButtons restartLabel={t`Reset`} />
          <CommandButton command="hint" />
          {lift('wide-only')}
        </>
      }
      menu={
        <>
          {lift('')}
          <Link href={DESIGNER} className="button button-plain">
            <Icon name="edit" /> {t`Designer`}
          </Link>
          <Link href={HALL} className="button button-plain">
            <Icon name="star" /> {t`The hall`}
          </Link>
        </>
      }
    >
      <TableScene gestures={play.gestures} flag="stranded" onTableClick={play.onTableClick} />
    </PuzzleFrame>
  );
}

export default gamePage(view, Game);
