import { Verdict } from '@parlour/play/session';
import { CommandButton, ResultBanner, type Session } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import type { Setup } from '../../rules/play/game.ts';
import type { Solver } from '../solver.worker.ts';
import { describeResult } from './words.ts';

export function Result({ session }: { session: Session<Setup, Solver> }): ReactElement {
  const result = useTrait(useWorld(), Verdict)?.result;
  if (result) {
    return (
      <ResultBanner
        session={session}
        title="Victory"
        actions={<CommandButton command="review">Review</CommandButton>}
      >
        {describeResult(result)}
      </ResultBanner>
    );
  }
  const coach = <CommandButton command="coach">Ask the coach</CommandButton>;
  return (
    <ResultBanner session={session} title="Game Over" actions={coach}>
      No hearts are left. The coach keeps your marks.
    </ResultBanner>
  );
}
