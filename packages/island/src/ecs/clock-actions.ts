import { createActions, trait } from 'koota';
import { isOver } from './building-work.ts';
import { history } from './history.ts';
import { Backlog, GameClock, Scenario } from './traits.ts';

/** After a stall the game slows down rather than leaping ahead unseen. */
const LONGEST_FRAME_MS = 1000;

/** On the world during a tick that is happening now, and not one that history is going over again. */
export const IsTicking = trait();

export const clockActions = createActions((world) => {
  function tick(): boolean {
    world.add(IsTicking);
    const hasRun = history.actions(world).tick();
    world.remove(IsTicking);
    return hasRun;
  }

  function setPaused(paused: boolean): boolean {
    if (isOver(world)) return false;
    world.set(GameClock, { ...world.get(GameClock)!, paused });
    return true;
  }

  return {
    setPaused,

    /** Sets the speed and starts the clock. */
    setSpeed(speed: number): boolean {
      if (isOver(world)) return false;
      world.set(GameClock, { ...world.get(GameClock)!, speed, paused: false });
      return true;
    },

    /** Pauses, and runs a single tick. */
    step: (): boolean => setPaused(true) && tick(),

    /** Lets real time pass. Speed and frame rate decide only when a tick runs, never what it does. */
    advance(elapsedMs: number): void {
      const { paused, speed } = world.get(GameClock)!;
      if (paused) return;
      const tickMs = 1000 / world.get(Scenario)!.clock.ticksPerSecond;
      let ms = world.get(Backlog)!.ms + Math.min(elapsedMs, LONGEST_FRAME_MS) * speed;
      while (ms >= tickMs && tick()) ms -= tickMs;
      world.set(Backlog, { ms });
    },
  };
});
