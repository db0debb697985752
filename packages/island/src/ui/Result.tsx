import { Verdict } from '@parlour/play/session';
import { CommandButton, focusGameArea, ResultBanner, type Session } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, type ReactNode } from 'react';
import type { Town } from '../ecs/town-text.ts';
import { medalFor, secondsAt, type Content } from '../rules/index.ts';
import type { Solver } from './solver.worker.ts';
import { BANKRUPT, describeMedal, describeRace } from './words.ts';

export function Result({ session, town }: { session: Session<Content, Solver>; town?: Town }): ReactNode {
  const { status, result } = useTrait(useWorld(), Verdict) ?? Verdict.schema();
  // The palette is disabled by now, and may have had the focus.
  useEffect(() => void (status !== 'playing' && focusGameArea()), [status]);
  const { setup } = session;
  if (!result) {
    return (
      <ResultBanner
        session={session}
        title="Game Over"
        actions={<CommandButton command="review">What went wrong?</CommandButton>}
      >
        {BANKRUPT}
      </ResultBanner>
    );
  }
  const medal = medalFor(setup, result.score);
  return (
    <ResultBanner
      session={session}
      title={result.assisted ? 'Victory, with help' : 'Victory'}
      actions={
        <>
          <CommandButton command="review">
            {medal === 'gold' ? 'How it went' : 'Why was I slow?'}
          </CommandButton>
          <CommandButton command="retry">Try again</CommandButton>
          <CommandButton command="shareTown">Share town</CommandButton>
        </>
      }
    >
      <p className="island-medal" data-medal={medal}>
        {describeMedal(setup, result.score)}
      </p>
      {town?.status === 'won' && <p>{describeRace(result.score, secondsAt(setup, town.ticks))}</p>}
    </ResultBanner>
  );
}
