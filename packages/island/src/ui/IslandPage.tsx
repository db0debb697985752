import { t } from '@lingui/core/macro';
import { Verdict } from '@parlour/play/session';
import { CommandButton, Dialog, gamePage, lazyPart, PuzzleFrame, type Session } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useEffect, useState, type ReactElement } from 'react';

import type { Content } from '../rules/content.ts';
import { cellAt, isInside } from '../rules/terrain.ts';
import { Board } from './board/Board.tsx';
import { useHandlers } from './commands/handlers.ts';
import { timeVerbs, useNews } from './commands/time.ts';
import { Controls } from './panels/Controls.tsx';
import { Brief } from './panels/Brief.tsx';
import { Figures, Ledgers } from './panels/Ledgers.tsx';
import { menus } from './panels/menus.tsx';
import { Palette } from './panels/Palette.tsx';
import { Result } from './panels/Result.tsx';
import type { Sheet } from './sheets/Sheets.tsx';
import type { Solver } from './solver.worker.ts';
import { useTown } from './useTown.tsx';
import { view } from './view.ts';
import { describeBoard } from './words/cells.ts';
import './scene/scene.css';
import './panels/panels.css';
import './panels/phone.css';

const Door = lazyPart(() => import('./editor/Door.tsx'));
const Rules = lazyPart(() => import('./sheets/Rules.tsx'));
const Sheets = lazyPart(() => import('./sheets/Sheets.tsx'));

const SHEET_TITLES = { rewind: t`Rewind`, review: t`Where the time went`, watch: t`The link’s town` };

/** The drawings are a score of small files. They wait, so that the board is playable without them. */
function useAfterFirstPaint(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setPainted(true));
    return () => cancelAnimationFrame(frame);
  }, []);
  return isPainted;
}

function Game({ session }: { session: Session<Content, Solver> }): ReactElement {
  const { setup } = session;
  const world = useWorld();
  const status = useTrait(world, Verdict)?.status;

  const isDressed = useAfterFirstPaint();
  const [sheet, setSheet] = useState<Sheet>();
  const handlers = useHandlers(setup, session.handlers.hint);
  const { pause } = useActions(timeVerbs);
  const { town, alert } = useTown(session);
  useNews();

  const opens = (which: Sheet) => (): void => {
    pause();
    setSheet(which);
  };
  function watch(): void {
    view.saves.knowledge(setup)?.noteShown();

    opens('watch')();
  }
  const close = (): void => setSheet(undefined);

  return (
    <>
      <PuzzleFrame
        session={session}
        className={isDressed ? 'island' : 'island island-bare'}
        handlers={{
          ...handlers,
          rewind: opens('rewind'),
          review: opens('review'),
          watch: town && watch,
        }}
        alert={session.alert || alert}
        help={<Rules />}
        moreLevels={(close) => <Door session={session} close={close} />}
        onCover={pause}
        zoomable

        boardText={() => describeBoard(world)}
        cellNumbered={([x, y, ...more]) =>
          more.length === 0 && isInside(setup.island, x, y) ? cellAt(setup.island, x, y) : undefined
        }
        stats={<Figures />}
        brief={status === 'playing' && <Brief town={town} />}
        banner={<Result session={session} town={town} />}
        notes={
          <>
            {town && (
              <CommandButton command="watch">{t`Watch the link’s town (counts as help)`}</CommandButton>
            )}
            <Ledgers />
          </>
        }
        palette={<Palette />}
        // The buttons show their keys.
        teachesKeys={false}
        controls={<Controls />}
        {...menus}
      >
        <Board />
      </PuzzleFrame>
      {sheet && (
        <div className="island">
          <Dialog title={SHEET_TITLES[sheet]} onClose={close}>
            <Sheets sheet={sheet} town={town} close={close} />
          </Dialog>
        </div>
      )}
    </>
  );
}

export default gamePage(view, Game);
