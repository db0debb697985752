import { currentRound } from '@parlour/play';
import { autosave } from '@parlour/play/session';
import type { World } from 'koota';
import { useTrait, useWorld } from 'koota/react';
import { useLayoutEffect } from 'react';
import { history } from '../../ecs/history.ts';
import { EMPTY_LAYOUT, layoutHistory, Review } from '../../ecs/layout.ts';
import { Cascade, Frame, Tally } from '../../ecs/traits.ts';
import { layoutSave, trialSave, type Bench } from './bench.ts';
import { freshTrial } from './stages.ts';

// The two histories take turns on one table, so each clears the other's traits away.

function holdLayout(world: World): () => void {
  world.remove(history.Played, Tally, Frame);
  return autosave(world, layoutHistory, layoutSave, layoutSave.read() ?? layoutHistory.opening(EMPTY_LAYOUT));
}

function holdTrial(world: World, board: string): () => void {
  const saved = trialSave.read();
  world.remove(layoutHistory.Played, Review);
  const isOnBoard = saved && currentRound(saved).setup.board === board;
  return autosave(world, history, trialSave, isOnBoard ? saved : freshTrial(board));
}

/** Keeps the world on the layout or on the designer's solve, as the stage asks. */
export function useBenchWorld({ stage, board }: Bench): void {
  const world = useWorld();
  const tried = stage === 'editing' ? undefined : board;
  const isCleared = useTrait(world, Tally)?.status === 'cleared';
  const isAtRest = !useTrait(world, Cascade);

  useLayoutEffect(() => (tried ? holdTrial(world, tried) : holdLayout(world)), [world, tried]);

  // Once a solve has been seen out, the table resets, ready for a shorter one.
  useLayoutEffect(() => {
    if (tried && isCleared && isAtRest) history.actions(world).load(freshTrial(tried));
  }, [world, tried, isCleared, isAtRest]);
}
