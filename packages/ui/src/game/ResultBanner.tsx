import { Verdict } from '@parlour/play/session';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { Banner } from '../frame/Banner.tsx';
import { CommandButton } from '../keys/CommandButton.tsx';
import { DailyResultButton } from './DailyResultButton.tsx';
import type { Session } from './useSession.ts';

interface ResultProps<Setup, Api> {
  session: Session<Setup, Api>;
}

/** What can follow a win: copying a daily's result, and the next puzzle. */
function WinButtons<Setup, Api>({
  session: { game, day, level, levels },
}: ResultProps<Setup, Api>): ReactElement {
  const result = useTrait(useWorld(), Verdict)?.result;
  return (
    <>
      {day && result && (
        <DailyResultButton game={game.saves.game} title={game.saves.title} day={day} result={result} />
      )}
      <CommandButton command="next" look="primary" icon="next">
        {day ? 'Next daily' : level && level !== levels?.at(-1) ? 'Next level' : 'Another'}
      </CommandButton>
    </>
  );
}

interface ResultBannerProps<Setup, Api> extends ResultProps<Setup, Api> {
  title: string;
  /** The game's own buttons, before the usual ones. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** The banner of a game that is won or lost. Nothing while it goes on. */
export function ResultBanner<Setup, Api>({
  session,
  title,
  actions,
  children,
}: ResultBannerProps<Setup, Api>): ReactNode {
  const status = useTrait(useWorld(), Verdict)?.status ?? 'playing';
  if (status === 'playing') return null;
  const retry = (
    <CommandButton command="restart" look="primary">
      Try again
    </CommandButton>
  );
  return (
    <Banner
      title={title}
      lost={status === 'lost'}
      actions={
        <>
          {actions}
          {status === 'lost' ? retry : <WinButtons session={session} />}
        </>
      }
    >
      {children}
    </Banner>
  );
}
