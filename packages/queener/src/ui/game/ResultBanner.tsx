import type { Day } from '@parlour/play';
import { Banner, CommandButton, DailyResultButton } from '@parlour/ui';
import type { ReactNode } from 'react';
import type { Setup } from '../../rules/play/game.ts';
import type { Ledger, Phase } from '../../rules/play/ledger.ts';
import { resultOf } from './speech.ts';

interface ResultBannerProps {
  phase: Phase;
  setup: Setup;
  ledger: Ledger;
  day?: Day;
}

export function ResultBanner({ phase, setup, ledger, day }: ResultBannerProps): ReactNode {
  if (phase === 'playing') return null;
  if (phase === 'lost') {
    const retry = (
      <CommandButton command="restart" look="primary" icon="restart">
        Try again
      </CommandButton>
    );
    return (
      <Banner lost title="Game Over" actions={retry}>
        No hearts are left. Relaxed would keep your marks.
      </Banner>
    );
  }
  const result = resultOf(setup, ledger);
  return (
    <Banner
      title="Victory"
      actions={
        <>
          {day && <DailyResultButton game="queener" title="Queener" day={day} result={result} />}
          <CommandButton command="next" look="primary" icon="next">
            {setup.id ? 'Next level' : 'Next'}
          </CommandButton>
        </>
      }
    >
      {result.perfect ? 'A perfect game' : result.assisted ? 'Solved with help' : 'Solved'}: {result.summary}.
    </Banner>
  );
}
