// The bench holds one design while it is solved and opened, and takes turns with the draft on one table.
import { currentRound } from '@parlour/play';
import { autosave } from '@parlour/play/session';
import { useStore } from '@parlour/ui';
import type { World } from 'koota';
import { useTrait, useWorld } from 'koota/react';
import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { history } from '../../ecs/history.ts';
import { showLayout } from '../../ecs/layout.ts';
import { Cascade, Frame, Tally } from '../../ecs/traits.ts';
import { allowanceOf, benchRecord, trialSave, type Bench } from './bench.ts';
import type { GemDesk } from './editor.ts';
import { clearBench, freshTrial } from './stages.ts';

function holdTrial(world: World, board: string): () => void {
  const saved = trialSave.read();
  const isOnBoard = saved && currentRound(saved).setup.board === board;
  const stop = autosave(world, history, trialSave, isOnBoard ? saved : freshTrial(board));
  return () => {
    stop();
    world.remove(history.Played, Tally, Frame);
    showLayout(world);
  };
}

export function useBench(desk: GemDesk): Bench {
  const world = useWorld();
  const bench = useStore(benchRecord);
  const { slot, params } = desk.session;
  const isLinked = params.has('board');
  const tried = bench.stage === 'editing' ? undefined : bench.board;
  const isCleared = useTrait(world, Tally)?.status === 'cleared';
  const isAtRest = !useTrait(world, Cascade);
  const last = useRef({ slot, tried });

  const follow = useEffectEvent(() => {
    const before = last.current;
    last.current = { slot, tried };
    if (isLinked || slot !== before.slot) {
      desk.adopt();
      clearBench();
    } else if (bench.board === desk.sheet.board) {
      if (tried) desk.rename(bench.title);
    } else if (!tried && before.tried === bench.board) {
      // A bench can come without its draft, as by an import.
      void desk.open(() => ({
        name: bench.title,
        board: bench.board,
        swaps: allowanceOf(bench) || undefined,
      }));
    }
  });
  useLayoutEffect(() => follow(), [slot, isLinked, tried, bench.title]);
  useLayoutEffect(() => (tried ? holdTrial(world, tried) : undefined), [world, tried]);
  // Once a solve has been seen out, the table resets, ready for a shorter one.
  useLayoutEffect(() => {
    if (tried && isCleared && isAtRest) history.actions(world).load(freshTrial(tried));
  }, [world, tried, isCleared, isAtRest]);
  return bench;
}
