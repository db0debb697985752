import { need } from '@parlour/play/ecs';
import { Verdict } from '@parlour/play/session';
import { announce, announceRefusal, type Handlers } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { tableActions } from '../ecs/actions.ts';
import { useLifts } from './hall/lifts.ts';
import type { Gestures } from './table/TableScene.tsx';
import { useSwapping } from './useSwapping.ts';
import { SAY } from './words.ts';

interface Play {
  handlers: Handlers;
  gestures: Gestures;
  onTableClick(): void;
  /** Undefined until lifts have been earned. */
  liftsLeft?: number;
}

/** Turns what the player asks for into actions, and says what came of each. */
export function useHandlers(): Play {
  const world = useWorld();
  const actions = useActions(tableActions);
  const lifts = useLifts();
  const { handlers, gestures, choose, onTableClick } = useSwapping({ onCleared, spendLift: lifts.spend });

  function onCleared(): string | undefined {
    const { isBest, result } = need(world, Verdict);
    return isBest && !result?.assisted ? SAY.best : undefined;
  }

  function explain(): void {
    if (!actions.hasLesson()) return announceRefusal(SAY.noLesson);
    announce(actions.nextSlide()?.text ?? SAY.realTable, { sound: 'mark' });
  }

  function lift(): void {
    if (lifts.left === 0) return announceRefusal(SAY.noLifts);
    const held = actions.selected();
    const isInHand = !actions.hasTweezers();
    actions.takeTweezers(isInHand);
    if (held) return choose(held);
    announce(isInHand ? SAY.chooseLift : SAY.noLift);
  }

  return {
    handlers: { ...handlers, explain, lift: lifts.earned ? lift : undefined },
    gestures,
    onTableClick,
    liftsLeft: lifts.earned ? lifts.left : undefined,
  };
}
