import { t } from '@lingui/core/macro';
import { Verdict } from '@parlour/play/session';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { Banner } from '../frame/panel.tsx';
import { CommandButton } from '../keys/CommandButton.tsx';
import { DailyResultButton } from './daily.tsx';
import type { Session } from './view.ts';
import { describeWhatStands } from './words.ts';

interface ResultProps {
  session: Session;
}

/** What can follow a win: copying a daily's result, and the next puzzle. */
function WinButtons({ session: { view, day, stars, level, levels, onward } }: ResultProps): ReactElement {
  const verdict = useTrait(useWorld(), Verdict);
  const result = verdict?.stands ?? verdict?.result;
  return (
    <>
      {day && result && (
        <DailyResultButton
          game={view.saves.game}
          title={view.saves.title}
          describe={view.words.result}
          day={day}
          stars={stars}
          result={result}
        />
      )}
      <CommandButton command="next" look="primary" icon="next">
        {onward ?? (level && level !== levels?.at(-1) ? t`Next level` : t`Another`)}
      </CommandButton>
    </>
  );
}

interface ResultBannerProps extends ResultProps {
  title: string;
  /** The game's own buttons, before the usual ones. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** The banner of a game that is won or lost. Nothing while it goes on. */
export function ResultBanner({ session, title, actions, children }: ResultBannerProps): ReactNode {
  const world = useWorld();
  const { status, stands, isBest } = useTrait(world, Verdict) ?? Verdict.schema();
  if (status === 'playing') return null;
  const retry = (
    <CommandButton command="restart" look="primary">
      {t`Try again`}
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
      {isBest && <p className="font-semibold">{t`A new best!`}</p>}
      {stands && <p className="font-semibold">{describeWhatStands(world, session.view.words.result)}</p>}
    </Banner>
  );
}
