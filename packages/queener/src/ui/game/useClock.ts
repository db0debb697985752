import { need } from '@parlour/play/ecs';
import { knowledgeOf } from '@parlour/play/storage';
import { useWorld } from 'koota/react';
import { useEffect } from 'react';
import { queenerActions } from '../../ecs/actions.ts';
import { Clock, Status } from '../../ecs/traits.ts';
import { id } from '../../game.ts';

/**
 * Calls `tick` each second that the page is in view, and `leave` as it goes out of view, when it may be closing.
 * Returns a function that stops it.
 */
export function whileInView(tick: () => void, leave: () => void): () => void {
  const ticker = setInterval(() => document.hidden || tick(), 1000);
  document.addEventListener('visibilitychange', leave);
  addEventListener('pagehide', leave);
  return () => {
    clearInterval(ticker);
    document.removeEventListener('visibilitychange', leave);
    removeEventListener('pagehide', leave);
    leave();
  };
}

/**
 * Runs the clock for as long as a board that is still to be won can be read, at Game Over too. The save has the
 * time of the last move. The rest is noted for the board itself, so that it begins no game and follows it by any door.
 */
export function useClock(board: string, slot: string, isCovered: boolean): void {
  const world = useWorld();

  useEffect(() => {
    if (isCovered) return undefined;
    const { setClock, round } = queenerActions(world);
    const known = knowledgeOf(id, board);
    const isRunning = (): boolean =>
      world.has(Status) && need(world, Status).phase !== 'won' && round().setup.board === board;
    let seconds = 0;

    function catchUp(): void {
      if (isRunning()) setClock(Math.max(need(world, Clock).seconds, known.read().seconds));
    }

    function tick(): void {
      if (isRunning()) setClock((seconds = need(world, Clock).seconds + 1));
    }

    const stops = [
      known.subscribe((origin) => origin === 'elsewhere' && catchUp()),
      world.onChange(Status, () => need(world, Status).phase === 'won' && (seconds = 0)),
      whileInView(tick, () => {
        known.noteTime(seconds);
        seconds = 0;
      }),
    ];
    let isWanted = true;
    void known.whenLoaded(() => isWanted && catchUp());
    return () => {
      isWanted = false;
      for (const stop of stops) stop();
    };
  }, [world, board, slot, isCovered]);
}
