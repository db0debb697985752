import { t } from '@lingui/core/macro';

import { Verdict } from '@parlour/play/session';
import { dailyQuery } from '@parlour/play/storage';
import { useTrait, useWorld } from 'koota/react';
import { use, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { GameFrame, type GameFrameProps } from '../frame/GameFrame.tsx';
import { Offer, openGuide, useIsNewcomer } from '../guide/Offer.tsx';
import { lazyPart } from '../lazyPart.tsx';
import { Dialog } from '../primitives/Dialog.tsx';
import { ScoreToBeat } from './daily.tsx';
import { SiteContext } from '../site.ts';
import { ContestContext } from './gamePage.tsx';
import { ShowWhy } from './ShowWhy.tsx';
import type { Session } from './view.ts';

const LevelsSheet = lazyPart(() => import('./LevelsSheet.tsx'));
const ElsewhereSheet = lazyPart(() => import('../sharing/ElsewhereSheet.tsx'));

interface PuzzleFrameProps
  extends Omit<GameFrameProps, 'title' | 'keymap'>, Partial<Pick<GameFrameProps, 'title' | 'keymap'>> {
  session: Session;
  /** The game's own additions to the Levels sheet. */
  moreLevels?(close: () => void): ReactNode;
}

function Spoiled(): ReactNode {
  const { status, isSpoiled } = useTrait(useWorld(), Verdict) ?? Verdict.schema();
  return (
    isSpoiled &&
    status === 'playing' && (
      <p className="px-1 text-sm text-muted">{t`You have seen this board hinted or solved, so a win counts as helped.`}</p>
    )
  );
}

/** A `GameFrame` with all that the session knows filled in. A prop that is given replaces it; handlers and notes join the session's. */
export function PuzzleFrame({ session, moreLevels, ...props }: PuzzleFrameProps): ReactElement {
  const { view, setup, day } = session;
  // An editor's drafts belong to no game in the catalogue.
  const entry = use(SiteContext).games.find(({ id }) => id === view.saves.game);
  const contest = use(ContestContext);
  const { Frame = GameFrame } = contest ?? {};
  const hasGuide = Boolean(view.guide) && !contest;
  const isOffered = useIsNewcomer(view) && hasGuide;
  const [, navigate] = useLocation();
  const [isSending, setSending] = useState(false);

  function sendElsewhere(): void {
    props.onCover?.();
    setSending(true);
  }

  return (
    <>
      <Frame
        title={view.saves.title}
        subtitle={session.name}
        keymap={view.keymap}

        levels={(close) => (
          <LevelsSheet session={session} close={close}>
            {moreLevels?.(close)}
          </LevelsSheet>
        )}
        share={() => (day ? dailyQuery(day, session.stars) : view.puzzle.write(setup))}
        packable={
          entry?.offers.includes('pack')
            ? () => ({ game: entry.id, fields: view.puzzle.write(setup) })
            : undefined
        }
        hidesRedo={!session.hasUndone}
        teachesKeys={session.isFirst}
        alert={session.alert}
        progress={session.worker.progress}
        {...props}
        brief={
          <>
            {props.brief ?? view.words.goal(setup)}
            {isOffered && <Offer />}
          </>
        }
        banner={
          <>
            <ScoreToBeat session={session} />
            <Spoiled />
            {props.banner}
          </>
        }
        notes={
          <>
            {view.why && <ShowWhy coach={view.why.coach} />}
            {props.notes}
          </>
        }
        handlers={{
          elsewhere: entry && sendElsewhere,
          print: entry?.offers.includes('print') ? () => navigate(`/print?game=${entry.id}`) : undefined,
          guide: hasGuide ? openGuide : undefined,
          ...session.handlers,
          ...props.handlers,
        }}
      />
      {isSending && (
        <Dialog small title={t`Continue elsewhere`} onClose={() => setSending(false)}>
          <ElsewhereSheet session={session} />
        </Dialog>
      )}
    </>
  );
}
