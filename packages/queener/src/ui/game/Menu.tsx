import { t } from '@lingui/core/macro';
import { CommandButton } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Manner, Status } from '../../ecs/traits.ts';

export default function Menu({ canPause }: { canPause: boolean }): ReactElement {
  const world = useWorld();
  const mode = useTrait(world, Manner)?.mode;
  const { phase } = useTrait(world, Status) ?? {};
  // A phone has room for two of the rest. Levels has the links too.
  const link = `button button-plain ${mode === 'relaxed' || phase === 'lost' ? 'wide-only' : ''}`;
  return (
    <>
      {canPause && <CommandButton command="pause">{t`Pause`}</CommandButton>}
      <CommandButton command="import">{t`Import`}</CommandButton>
      {mode === 'relaxed' && phase === 'playing' && (
        <>
          <CommandButton command="check">{t`Am I right so far?`}</CommandButton>
          <CommandButton command="answer">{t`Show the answer`}</CommandButton>
        </>
      )}
      {phase === 'lost' && (
        <CommandButton command="review">{t`Review this game, which counts as help`}</CommandButton>
      )}
      <Link href="/queener/lessons" className={link}>{t`Lessons`}</Link>
      <Link href="/queener/editor" className={link}>{t`Editor`}</Link>
    </>
  );
}
