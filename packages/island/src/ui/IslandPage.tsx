import { Verdict } from '@parlour/play/session';
import { CommandButton, Dialog, gamePage, lazyPart, PuzzleFrame, type Session } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { islandActions } from '../ecs/index.ts';
import { outlookIn, standingIn } from '../ecs/inspection.ts';
import { cellAt, isInside, type Content } from '../rules/index.ts';
import { Board } from './Board.tsx';
import { Controls, Menu } from './Controls.tsx';
import { Figures } from './Figures.tsx';
import { island } from './game.ts';
import { Guide } from './Guide.tsx';
import { useHandlers } from './handlers.ts';
import { Ledgers } from './Ledgers.tsx';
import { townOn } from './link.ts';
import { Palette } from './Palette.tsx';
import { Result } from './Result.tsx';
import type { Sheet } from './Sheets.tsx';
import type { Solver } from './solver.worker.ts';
import { useNews } from './useNews.ts';
import { useTime } from './useTime.ts';
import { describeBoard } from './words.ts';
import './island.css';

const Rules = lazyPart(() => import('./Rules.tsx'));
const Sheets = lazyPart(() => import('./Sheets.tsx'));

const SHEET_TITLES = { rewind: 'Rewind', review: 'Where the time went', watch: 'The link’s town' };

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
  const { comeAshore } = useActions(islandActions);
  const isDressed = useAfterFirstPaint();
  const [sheet, setSheet] = useState<Sheet>();
  const handlers = useHandlers(setup, session.handlers.hint);
  const { pause } = useTime();
  const townText = session.params.get('town');
  const town = useMemo(() => townOn(setup, townText), [setup, townText]);
  useNews();

  const opens = (which: Sheet) => (): void => {
    pause();
    setSheet(which);
  };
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
          watch: town && opens('watch'),
        }}
        help={<Rules />}
        onCover={pause}
        zoomable
        onZoom={comeAshore}
        boardText={() => describeBoard(outlookIn(world), standingIn(world))}
        cellNumbered={([x, y, ...more]) =>
          more.length === 0 && isInside(setup.island, x, y) ? cellAt(setup.island, x, y) : undefined
        }
        stats={<Figures />}
        brief={status === 'playing' && <Guide town={town} />}
        banner={<Result session={session} town={town} />}
        notes={
          <>
            {town && <CommandButton command="watch">Watch the link’s town</CommandButton>}
            <Ledgers />
          </>
        }
        palette={<Palette />}
        // The guide stands there, and the buttons show their keys.
        teachesKeys={false}
        controls={<Controls />}
        menu={<Menu />}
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

export default gamePage(island, Game);
