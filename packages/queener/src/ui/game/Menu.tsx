import { t } from '@lingui/core/macro';
import { CommandButton, useStore } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Manner, Status } from '../../ecs/traits.ts';
import { preferences } from './saves.ts';

export default function Menu({ canPause }: { canPause: boolean }): ReactElement {
  const world = useWorld();
  const mode = useTrait(world, Manner)?.mode;
  const { phase } = useTrait(world, Status) ?? {};
  const { cycle } = useStore(preferences);
  // A phone has room for one of the rest. Levels has the links too.
  const isCrowded = mode === 'relaxed' || phase === 'lost';
  return (
    <>
      <CommandButton command="cycle" className="col-span-full" aria-pressed={mode === 'relaxed' && cycle}>
        {t`Play like LinkedIn`}
      </CommandButton>
      {canPause && <CommandButton command="pause">{t`Pause`}</CommandButton>}
      <CommandButton command="import">{t`Import`}</CommandButton>
      {mode === 'relaxed' && phase === 'playing' && (
        <CommandButton command="check">{t`Am I right so far?`}</CommandButton>
      )}
      {phase === 'lost' && (
        <CommandButton command="review">{t`Review this game, which counts as help`}</CommandButton>
      )}
      <Link
        href="/queener/lessons"
        className={`button button-plain ${isCrowded ? 'wide-only' : ''}`}
      >{t`Lessons`}</Link>
      <Link href="/queener/editor" className="button button-plain wide-only">{t`Editor`}</Link>
    </>
  );
}
