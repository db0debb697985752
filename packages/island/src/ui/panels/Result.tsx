import { t } from '@lingui/core/macro';
import { Verdict } from '@parlour/play/session';
import { capitalised, clockTime } from '@parlour/play/words';
import {
  announce,
  CommandButton,
  describeWhatStands,
  focusGameArea,
  ResultBanner,
  type Session,
} from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, type ReactNode } from 'react';
import type { Town } from '../../ecs/town-text.ts';
import { medalFor, secondsAt, type Content } from '../../rules/content.ts';
import { MEDALS } from '../../words/names.ts';
import type { Solver } from '../solver.worker.ts';

function describeRace(seconds: number, rival: number): string {
  const gap = clockTime(Math.abs(seconds - rival));
  if (seconds === rival) return t`You tied with the link’s town.`;
  return seconds < rival
    ? t`You were ${gap} faster than the link’s town.`
    : t`You were ${gap} slower than the link’s town.`;
}

export function Result({ session, town }: { session: Session<Content, Solver>; town?: Town }): ReactNode {
  const world = useWorld();
  const { status, result, stands } = useTrait(world, Verdict) ?? Verdict.schema();
  const standing = stands && describeWhatStands(world, session.view.words.result);
  useEffect(() => void (standing && announce(standing, { spokenOnly: true })), [standing]);
  // The palette is disabled by now, and may have had the focus.
  useEffect(() => void (status !== 'playing' && focusGameArea()), [status]);
  const { setup } = session;
  if (!result) {
    return (
      <ResultBanner
        session={session}
        title={t`Game Over`}
        actions={<CommandButton command="review">{t`What went wrong?`}</CommandButton>}
      >
        {t`The settlement is bankrupt. People pay tax, and they come only to houses that are supplied.`}
      </ResultBanner>
    );
  }
  const medal = medalFor(setup, result.score);
  return (
    <ResultBanner
      session={session}
      title={result.assisted ? t`Victory, with help` : t`Victory`}
      actions={
        <>
          <CommandButton command="review">
            {medal === 'gold' ? t`How it went` : t`Why was I slow?`}
          </CommandButton>
          <CommandButton command="retry">{t`Try again`}</CommandButton>
          <CommandButton command="shareTown">{t`Share town`}</CommandButton>
        </>
      }
    >
      <p className="island-medal" data-medal={medal}>
        {t`${capitalised(MEDALS[medal])}: ${clockTime(result.score)}, against a par of ${clockTime(setup.medals.gold)}.`}
      </p>
      {town?.status === 'won' && (
        <p>{describeRace((stands ?? result).score, secondsAt(setup, town.ticks))}</p>
      )}
    </ResultBanner>
  );
}
