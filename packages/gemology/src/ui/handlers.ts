import { t } from '@lingui/core/macro';
import { need } from '@parlour/play/ecs';
import { Verdict } from '@parlour/play/session';
import { announce, announceRefusal } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { tableActions } from '../ecs/actions.ts';
import { useLifts } from './hall/player/lifts.ts';
import { useSwapping, type Swapping } from './useSwapping.ts';

interface Play extends Swapping {
  /** Undefined until lifts have been earned. */
  liftsLeft?: number;
}

/** Turns what the player asks for into actions, and says what came of each. */
export function useHandlers(): Play {
  const world = useWorld();
  const actions = useActions(tableActions);
  const lifts = useLifts();
  const swapping = useSwapping({ onCleared, spendLift: lifts.spend });

  function onCleared(): string | undefined {
    const { isBest, result } = need(world, Verdict);
    return isBest && !result?.assisted ? t`A new best!` : undefined;
  }

  function lift(): void {
    if (lifts.left === 0) return announceRefusal(t`There are no lifts left today.`);
    const held = actions.selected();
    const isInHand = !actions.hasTweezers();
    actions.takeTweezers(isInHand);
    if (held) return swapping.choose(held);
    announce(
      isInHand ? t`Select the gem to lift. The game will not count for judging or records.` : t`No lift.`,
    );
  }

  return {
    ...swapping,
    handlers: { ...swapping.handlers, lift: lifts.earned ? lift : undefined },
    liftsLeft: lifts.earned ? lifts.left : undefined,
  };
}
