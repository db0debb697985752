import { currentRound } from '@parlour/play';
import { autosave } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useLayoutEffect, useState } from 'react';
import { history } from '../../ecs/history.ts';
import { EMPTY_LAYOUT, layoutHistory } from '../../ecs/layout.ts';
import { Cascade, Tally } from '../../ecs/traits.ts';
import { layoutSaves, type Bench } from './bench.ts';
import { freshTrial, trialOf, trialSave } from './stages.ts';

/** Keeps the world on the layout or on the designer's solve, as the stage asks. Says which it holds by now. */
export function useBenchWorld({ stage, board }: Bench): 'layout' | 'trial' | undefined {
  const world = useWorld();
  const tried = stage === 'editing' ? undefined : board;
  const [held, setHeld] = useState<'layout' | 'trial'>();
  const isCleared = useTrait(world, Tally)?.status === 'cleared';
  const isAtRest = !useTrait(world, Cascade);

  useLayoutEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- views must read the world again once it is loaded
    setHeld(tried ? 'trial' : 'layout');
    if (!tried) return autosave(world, layoutHistory, layoutSaves.slot(), EMPTY_LAYOUT);
    const saved = trialSave.read();
    if (saved && currentRound(saved).setup.board !== tried) trialSave.write(freshTrial(tried));
    return autosave(world, history, trialSave, trialOf(tried));
  }, [world, tried]);

  // Once a solve has been seen out, the table resets, ready for a shorter one.
  useLayoutEffect(() => {
    if (tried && isCleared && isAtRest) history.actions(world).load(freshTrial(tried));
  }, [world, tried, isCleared, isAtRest]);

  return held;
}
