import { capitalised, clockTime } from '@parlour/play';
import { Verdict } from '@parlour/play/session';
import { focusGameArea, ResultBanner, type Session } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, type ReactNode } from 'react';
import { medalFor, type Content } from '../rules/index.ts';

export function Result({ session }: { session: Session<Content> }): ReactNode {
  const { status, result } = useTrait(useWorld(), Verdict) ?? Verdict.schema();
  // The palette is disabled by now, and may have had the focus.
  useEffect(() => void (status !== 'playing' && focusGameArea()), [status]);
  if (!result) {
    return (
      <ResultBanner session={session} title="Game Over">
        The settlement is bankrupt. People pay tax, and they come only to houses with planks and fish.
      </ResultBanner>
    );
  }
  const medal = medalFor(session.setup, result.score);
  return (
    <ResultBanner session={session} title="Victory">
      <p className="island-medal" data-medal={medal}>
        {`${capitalised(medal)} medal: ${clockTime(result.score)}, against a par of ${clockTime(session.setup.medals.gold)}.`}
      </p>
    </ResultBanner>
  );
}
