import { t } from '@lingui/core/macro';
import { CommandButton, Toggle, useStore, type Session } from '@parlour/ui';
import type { ReactElement } from 'react';
import type { Setup } from '../../rules/index.ts';
import { options } from '../records.ts';
import { usePlay } from '../usePlay.ts';
import { TableChoices } from './TableChoices.tsx';

export function Menu({ session }: { session: Session<Setup> }): ReactElement {
  return (
    <>
      <CommandButton command="lights" icon="hint">{t`Lights`}</CommandButton>
      <TableChoices session={session} isInMenu />
    </>
  );
}

export function Options({ session }: { session: Session<Setup> }): ReactElement {
  const { lives, slow, speak } = useStore(options);
  const { changeOptions } = usePlay();
  const { mode, toBeat } = session.setup;
  return (
    <>
      {toBeat === undefined && mode !== 'duel' && (
        <Toggle checked={lives === 3} onChange={(three) => changeOptions({ lives: three ? 3 : 1 })}>
          {t`Three lives`}
        </Toggle>
      )}
      {mode !== 'duel' && (
        <Toggle checked={slow} onChange={(checked) => changeOptions({ slow: checked })}>
          {t`Slower`}
        </Toggle>
      )}
      <Toggle checked={speak} onChange={(checked) => changeOptions({ speak: checked })}>
        {t`Speak the sequence (screen reader)`}
      </Toggle>
    </>
  );
}
