import { t } from '@lingui/core/macro';
import { hasPlayed } from '@parlour/play/storage';
import { FULL_STOP } from '@parlour/play/words';
import { useWorld } from 'koota/react';
import { useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { View } from '../game/view.ts';
import { chordWords } from '../keys/chord.ts';
import { CommandButton } from '../keys/CommandButton.tsx';
import { useKeysOf } from '../keys/Commands.ts';

export const openGuide = (): void =>
  navigate(`${location.pathname}?guide`, { state: { from: location.search } });

/** Until a first move in this game, unless the guide has just been seen. Nothing is stored for it. */
export function useIsNewcomer({ saves }: View): boolean {
  const world = useWorld();
  const [wasNew] = useState(() => !history.state?.isGuided && !hasPlayed(saves.game));
  return wasNew && saves.history.actions(world).round().moves.length === 0 && !hasPlayed(saves.game);
}

/** It stands beside the brief, so that the board need not move when it goes, and is heard with it. */
export function Offer(): ReactElement {
  const [chord] = useKeysOf('guide');
  return (
    <>
      {' '}
      <CommandButton
        command="guide"
        look="primary"
        className="guide-offer w-28 flex-none wide:w-full @max-[16rem]:w-full"
      >
        {t`Show me how to play`}
      </CommandButton>
      <span className="sr-only">{chord && `: ${chordWords(chord)}${FULL_STOP}`}</span>
    </>
  );
}
