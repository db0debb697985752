import {
  announce,
  announceRefusal,
  CommandButton,
  GameFrame,
  GameWorld,
  HistoryButtons,
  lazyPart,
} from '@parlour/ui';
import { useWorld } from 'koota/react';
import { useEffect, useState, type ReactElement } from 'react';
import { islandActions, Scenario, Settlement } from '../ecs/index.ts';
import type { Content } from '../rules/index.ts';
import { loadAnswers } from './ask.ts';
import { Board } from './Board.tsx';
import { ClockButtons } from './ClockButtons.tsx';
import { handlersFor, pause } from './commands.ts';
import { Figures } from './Figures.tsx';
import { Guide } from './Guide.tsx';
import { keymap } from './keys.ts';
import { Ledgers } from './Ledgers.tsx';
import { Palette } from './Palette.tsx';
import { useClock } from './useClock.ts';
import { useNews } from './useNews.ts';
import { useSession, type Session } from './useSession.tsx';
import { useWatched } from './useWatched.ts';
import './island.css';

const Help = lazyPart(() => import('./Help.tsx'));
const Result = lazyPart(() => import('./Result.tsx'));
const Levels = lazyPart(() => import('./Levels.tsx'));

/** The drawings are a score of small files. They wait, so that the board is playable without them. */
function useAfterFirstPaint(): boolean {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setPainted(true));
    return () => cancelAnimationFrame(frame);
  }, []);
  return isPainted;
}

function Game({ session }: { session: Session }): ReactElement {
  const world = useWorld();
  const content = useWatched(Scenario);
  const status = useWatched(Settlement, (settlement) => settlement.status);
  const isDressed = useAfterFirstPaint();
  useClock();
  useNews();
  useEffect(() => void loadAnswers(), []);

  function begin(scenario: Content): void {
    session.begin(scenario);
    islandActions(world).selectBuilding(null);
    islandActions(world).setCursor(0, 0);
    announce(`${scenario.name}. Settle ${scenario.start.goal} people. ${scenario.brief}`);
  }

  function beginNext(): void {
    import('../content/scenarios.ts').then(
      ({ SCENARIOS }) =>
        begin(SCENARIOS[(SCENARIOS.findIndex(({ id }) => id === content.id) + 1) % SCENARIOS.length]),
      () => announceRefusal('The next island could not be loaded; reload to try again.'),
    );
  }

  return (
    <GameFrame
      title="Island"
      subtitle={content.name}
      className={isDressed ? 'island' : 'island island-bare'}
      keymap={keymap}
      handlers={{ ...handlersFor(world, content.kinds), next: status === 'won' ? beginNext : undefined }}
      help={<Help />}
      levels={(close) => (
        <Levels
          onPick={(scenario) => {
            close();
            begin(scenario);
          }}
        />
      )}
      onCover={() => pause(world)}
      share={() => ({ board: JSON.stringify(content) })}
      zoomable
      stats={<Figures />}
      brief={status === 'ongoing' && <Guide />}
      banner={
        status !== 'ongoing' && (
          <Result isWon={status === 'won'} resultId={session.linkId ?? `level:${content.id}`} />
        )
      }
      alert={session.alert}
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
    </GameFrame>
  );
}

function OpenedGame(): ReactElement | null {
  const session = useSession();
  return session && <Game session={session} />;
}

export default function IslandPage(): ReactElement {
  return (
    <GameWorld>
      <OpenedGame />
    </GameWorld>
  );
}
