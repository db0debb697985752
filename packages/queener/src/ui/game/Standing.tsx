import { t } from '@lingui/core/macro';
import { Verdict } from '@parlour/play/session';
import { clockTime } from '@parlour/play/words';
import { CommandButton, lazyPart, ResultBanner, Stat, useStore, type Session } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Clock, Manner, Status } from '../../ecs/traits.ts';
import type { Setup } from '../../rules/play/game.ts';
import { HEARTS } from '../../rules/play/ledger.ts';
import type { Solver } from '../solver.worker.ts';
import { preferences } from './saves.ts';
import { describeVictory } from './words.ts';

const Reason = lazyPart(() => import('./Reason.tsx'));

function Time(): ReactElement {
  return <Stat label={t`Time`}>{clockTime(useTrait(useWorld(), Clock)?.seconds ?? 0)}</Stat>;
}

export function Stats({ setup }: { setup: Setup }): ReactElement {
  const { hearts = HEARTS, queens = 0 } = useTrait(useWorld(), Status) ?? {};
  const mode = useTrait(useWorld(), Manner)?.mode;

  const { timer } = useStore(preferences);
  return (
    <>
      {mode === 'classic' ? (
        <Stat label={t`Hearts`}>
          {hearts}
          {Array.from({ length: HEARTS }, (_, heart) => (
            <svg
              key={heart}
              viewBox="0 0 24 24"
              className="queener-heart"
              data-lost={heart >= hearts || undefined}
              aria-hidden="true"
            >
              <path d="M12 21C5 16 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7.5-10 12.5z" />
            </svg>
          ))}
        </Stat>
      ) : (
        <Stat label={t`Queens`}>{t`${queens} of ${setup.solution.length}`}</Stat>
      )}
      {timer && <Time />}
    </>
  );
}

export function Result({ session }: { session: Session<Setup, Solver> }): ReactElement {
  const result = useTrait(useWorld(), Verdict)?.result;
  const isShown = useTrait(useWorld(), Status)?.isShown;
  if (result) {
    return (
      <ResultBanner
        session={session}
        title={t`Victory`}
        actions={<CommandButton command="review">{t`Review`}</CommandButton>}
      >
        {describeVictory(result)}
      </ResultBanner>
    );
  }
  if (isShown) {
    const actions = (
      <>
        <CommandButton command="review">{t`Review`}</CommandButton>
        <CommandButton command="next">{t`Move on`}</CommandButton>
      </>
    );
    return (
      <ResultBanner
        session={session}
        title={session.setup.unique ? t`The answer` : t`One of the answers`}
        actions={actions}
      >
        {t`This does not count as solved.`}
      </ResultBanner>
    );
  }
  const coach = <CommandButton command="coach">{t`Solve with hints`}</CommandButton>;
  return (
    <ResultBanner session={session} title={t`Game Over`} actions={coach}>
      <Reason />
    </ResultBanner>
  );
}
