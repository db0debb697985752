import type { ReactElement, ReactNode } from 'react';
import { GameFrame, type GameFrameProps } from '../frame/GameFrame.tsx';
import { lazyPart } from '../lazyPart.tsx';
import type { default as Sheet } from './LevelsSheet.tsx';
import type { Session } from './useSession.ts';

const LevelsSheet = lazyPart(() => import('./LevelsSheet.tsx')) as typeof Sheet;

interface PuzzleFrameProps<Setup, Api>
  extends Omit<GameFrameProps, 'title' | 'keymap'>, Partial<Pick<GameFrameProps, 'title' | 'keymap'>> {
  session: Session<Setup, Api>;
  /** The game's own additions to the Levels sheet. */
  moreLevels?(close: () => void): ReactNode;
}

/** A `GameFrame` with all that the session knows filled in. A prop that is given replaces it; handlers join the session's. */
export function PuzzleFrame<Setup, Api>({
  session,
  moreLevels,
  ...props
}: PuzzleFrameProps<Setup, Api>): ReactElement {
  const { game, setup, day } = session;
  const { share } = game;
  return (
    <GameFrame
      title={game.saves.title}
      subtitle={session.name}
      keymap={game.keymap}
      brief={game.words.goal(setup)}
      levels={(close) => (
        <LevelsSheet session={session} close={close}>
          {moreLevels?.(close)}
        </LevelsSheet>
      )}
      share={share && (() => (day ? { daily: day } : share(setup)))}
      teachesKeys={session.isFirst}
      alert={session.alert}
      progress={session.worker.progress}
      {...props}
      handlers={{ ...session.handlers, ...props.handlers }}
    />
  );
}
