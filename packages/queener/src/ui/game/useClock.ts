import { need } from '@parlour/play/ecs';
import { knowledgeOf } from '@parlour/play/storage';
import { useWorld } from 'koota/react';
import { useEffect } from 'react';
import { history, queenerActions } from '../../ecs/actions.ts';
import { Clock, Status } from '../../ecs/traits.ts';
import { id } from '../../quick.ts';

/**
 * Calls `tick` each second that the page is in view, and `leave` as the player turns from it, when it may be closing.
 * `leave` is given the part of a second since the last tick. Returns a function that stops it.
 */
export function whileInView(tick: () => void, leave: (part: number) => void): () => void {
  let ticker: ReturnType<typeof setInterval>;
  let since: number | undefined;

  function start(): void {
    since = document.hidden ? undefined : performance.now();
    ticker = setInterval(() => {
      if (document.hidden) return;
      since = performance.now();
      tick();
    }, 1000);
  }

  function stop(): void {
    clearInterval(ticker);
    if (since !== undefined) leave(Math.min(1, (performance.now() - since) / 1000));
  }

  function turn(): void {
    stop();
    start();
  }

  start();
  document.addEventListener('visibilitychange', turn);
  addEventListener('pagehide', turn);
  // Another window may show the same board.
  addEventListener('blur', turn);
  return () => {
    document.removeEventListener('visibilitychange', turn);
    removeEventListener('pagehide', turn);
    removeEventListener('blur', turn);
    stop();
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
    const isHere = (): boolean => world.has(Status) && round().setup.board === board;
    const isRunning = (): boolean => isHere() && need(world, Status).phase !== 'won' && !round().ledger.shown;
    // Kept here, as the world may have gone on to another board by the time that it is noted.
    let seconds: number | undefined;

    function catchUp(): void {
      if (!isRunning()) return;
      seconds = Math.max(need(world, Clock).seconds, Math.floor(known.read().seconds));
      setClock(seconds);
    }

    function tick(): void {
      if (isRunning()) setClock((seconds = need(world, Clock).seconds + 1));
    }

    const stops = [
      known.subscribe((origin) => origin === 'elsewhere' && catchUp()),
      world.onChange(history.Played, () => isHere() && !isRunning() && (seconds = undefined)),
      whileInView(tick, (part) => {
        if (seconds === undefined) return;
        known.noteTime(seconds + (known.read().seconds % 1) + part);
        catchUp();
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
