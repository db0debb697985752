import { t } from '@lingui/core/macro';
import { Choice, CommandButton, useStore } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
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

export default function Options({ chooseMode }: { chooseMode(mode: Mode): void }): ReactElement {
  const world = useWorld();
  const mode = useTrait(world, Manner)?.mode ?? 'classic';
  const isPlaying = useTrait(world, Status)?.phase === 'playing';
  const chosen = useStore(preferences);
  return (
    <>
      <Choice label={t`Mode`} value={mode} options={MODE_OPTIONS} onChange={chooseMode} />

      {OPTIONS.map(([option, label]) => (
        <CommandButton key={option} command={option} aria-pressed={chosen[option]}>
          {label}
        </CommandButton>
      ))}
      {mode === 'relaxed' && isPlaying && (
        <CommandButton command="answer">{t`Show the answer`}</CommandButton>
      )}
    </>
  );
}
