import { Verdict } from '@parlour/play/session';
import { CommandButton, gamePage, HistoryButtons, PuzzleFrame, type Session } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Content } from '../rules/index.ts';
import { Board } from './Board.tsx';
import { ClockButtons } from './ClockButtons.tsx';
import { handlersFor, pause } from './commands.ts';
import { Figures } from './Figures.tsx';
import { Guide } from './Guide.tsx';
import { island } from './game.ts';
import { Ledgers } from './Ledgers.tsx';
import { Palette } from './Palette.tsx';
import { useClock } from './useClock.ts';
import { useNews } from './useNews.ts';
import { Result } from './Result.tsx';
import { Rules } from './Rules.tsx';
import './island.css';

/** The drawings are a score of small files. They wait, so that the board is playable without them. */
function useAfterFirstPaint(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setPainted(true));
    return () => cancelAnimationFrame(frame);
  }, []);
  return isPainted;
}

function Game({ session }: { session: Session<Content> }): ReactElement {
  const world = useWorld();
  const status = useTrait(world, Verdict)?.status;
  const isDressed = useAfterFirstPaint();
  useClock();
  useNews();
  return (
    <PuzzleFrame
      session={session}
      className={isDressed ? 'island' : 'island island-bare'}
      handlers={handlersFor(world, session.setup.kinds)}
      help={<Rules />}
      onCover={() => pause(world)}
      zoomable
      stats={<Figures />}
      brief={status === 'playing' && <Guide />}
      banner={<Result session={session} />}
      controls={
        <>
          <Palette />
          <ClockButtons />
          <Ledgers />
          <HistoryButtons />
          <CommandButton command="hint" icon="hint">
            Hint
          </CommandButton>
          <CommandButton command="problem" icon="next">
            Problem
          </CommandButton>
        </>
      }
    >
      <Board />
    </PuzzleFrame>
  );
}

export default gamePage(island, Game);
