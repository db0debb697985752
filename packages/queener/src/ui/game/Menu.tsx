import { t } from '@lingui/core/macro';
import { Choice, CommandButton, useStore } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Manner, Status } from '../../ecs/traits.ts';
import { MODES, type Mode } from '../../rules/play/game.ts';
import { preferences } from './saves.ts';
import { MODE_NAMES } from './words.ts';

const MODE_OPTIONS = MODES.map((value) => ({ value, label: MODE_NAMES[value] }));

const OPTIONS = [
  ['letters', t`Letters`],
  ['autoCross', t`Auto-cross`],
  ['timer', t`Timer`],
] as const;

export default function Menu({
  canPause,
  chooseMode,
}: {
  canPause: boolean;
  chooseMode(mode: Mode): void;
}): ReactElement {
  const world = useWorld();
  const mode = useTrait(world, Manner)?.mode ?? 'classic';
  const { phase, isShown } = useTrait(world, Status) ?? {};
  const chosen = useStore(preferences);
  return (
    <>
      {canPause && (
        <CommandButton command="pause" className="narrow-only col-span-full">{t`Pause`}</CommandButton>
      )}
      <Choice label={t`Mode`} value={mode} options={MODE_OPTIONS} onChange={chooseMode} />
      {mode === 'relaxed' && (
        <CommandButton command="cycle" className="col-span-full" aria-pressed={chosen.cycle}>
          {t`Taps cycle X, queen, empty`}
        </CommandButton>
      )}
      {OPTIONS.map(([option, label]) => (
        <CommandButton key={option} command={option} aria-pressed={chosen[option]}>
          {label}
        </CommandButton>
      ))}
      <CommandButton command="import">{t`Import`}</CommandButton>
      <Link href="/queener/lessons" className="button button-plain">
        {t`Lessons`}
      </Link>
      <Link href="/queener/editor" className="button button-plain">
        {t`Editor`}
      </Link>
      {mode === 'relaxed' && phase === 'playing' && (
        <>
          <CommandButton command="check">{t`Am I right so far?`}</CommandButton>
          <CommandButton command="answer">{t`Show the answer`}</CommandButton>
        </>
      )}
      {phase !== 'playing' && (
        <CommandButton command="review" className="col-span-full">
          {phase === 'won' || isShown ? t`Review this game` : t`Review this game, which counts as help`}
        </CommandButton>
      )}
    </>
  );
}
