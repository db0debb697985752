import { capitalised } from '@parlour/play';
import { Choice, CommandButton, useStore } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Manner, Status } from '../../ecs/traits.ts';
import { MODES, type Mode } from '../../rules/play/game.ts';
import { preferences } from './preferences.ts';

const MODE_OPTIONS = MODES.map((value) => ({ value, label: capitalised(value) }));

const OPTIONS = [
  ['letters', 'Letters'],
  ['autoCross', 'Auto-cross'],
  ['timer', 'Timer'],
] as const;

export default function Menu({ chooseMode }: { chooseMode(mode: Mode): void }): ReactElement {
  const world = useWorld();
  const mode = useTrait(world, Manner)?.mode ?? 'classic';
  const phase = useTrait(world, Status)?.phase;
  const chosen = useStore(preferences);
  return (
    <>
      <Choice label="Mode" value={mode} options={MODE_OPTIONS} onChange={chooseMode} />
      {mode === 'relaxed' && (
        <CommandButton command="cycle" className="col-span-full" aria-pressed={chosen.cycle}>
          Taps cycle X, queen, empty
        </CommandButton>
      )}
      {OPTIONS.map(([option, label]) => (
        <CommandButton key={option} command={option} aria-pressed={chosen[option]}>
          {label}
        </CommandButton>
      ))}
      <CommandButton command="import">Import</CommandButton>
      <Link href="/queener/lessons" className="button button-plain">
        Lessons
      </Link>
      <Link href="/queener/editor" className="button button-plain">
        Editor
      </Link>
      {phase !== 'playing' && (
        <CommandButton command="review" className="col-span-full">
          {phase === 'won' ? 'Review this game' : 'Review this game, which counts as help'}
        </CommandButton>
      )}
    </>
  );
}
