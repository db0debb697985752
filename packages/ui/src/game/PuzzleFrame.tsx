import { SKETCH } from '@parlour/play/session';
import { use, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { GameFrame, type GameFrameProps } from '../frame/GameFrame.tsx';
import { lazyPart } from '../lazyPart.tsx';
import { Dialog } from '../primitives/Dialog.tsx';
import { ScoreToBeat } from '../sharing/ScoreToBeat.tsx';
import { SiteContext } from '../site.ts';
import { ContestContext } from './contest.ts';
import type { default as Sheet } from './LevelsSheet.tsx';
import type { Session } from './useSession.ts';

const LevelsSheet = lazyPart(() => import('./LevelsSheet.tsx')) as typeof Sheet;
const ElsewhereSheet = lazyPart(() => import('../sharing/ElsewhereSheet.tsx'));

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
  // An editor's drafts belong to no game in the catalogue.
  const entry = use(SiteContext).games.find(({ id }) => id === game.saves.game);
  const { Frame = GameFrame } = use(ContestContext) ?? {};
  const [, navigate] = useLocation();
  const [isSending, setSending] = useState(false);

  function sendElsewhere(): void {
    props.onCover?.();
    setSending(true);
  }

  return (
    <>
      <Frame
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
        banner={
          <>
            <ScoreToBeat session={session} />
            {props.banner}
          </>
        }
        handlers={{
          elsewhere: entry && session.slot !== SKETCH ? sendElsewhere : undefined,
          print: entry?.paper && (() => navigate(`/print?game=${entry.id}`)),
          ...session.handlers,
          ...props.handlers,
        }}
      />
      {isSending && (
        <Dialog small title="Continue elsewhere" onClose={() => setSending(false)}>
          <ElsewhereSheet session={session} />
        </Dialog>
      )}
    </>
  );
}
