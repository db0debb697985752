import { currentRound } from '@parlour/play';
import { createActions, trait } from 'koota';
import { isOver } from './buildings.ts';
import { baseOf, history } from './history.ts';
import { Messages } from './messages.ts';
import { Backlog, GameClock, Plans, Scenario } from './traits.ts';

/** After a stall the game slows down rather than leaping ahead unseen. */
const LONGEST_FRAME_MS = 1000;

/** A jump stops after this many ticks, as a settlement may go on for ever: 15 minutes. */
const LONGEST_JUMP = 1800;

/** On the world during a tick that is happening now, and not one that history is going over again. */
export const IsTicking = trait();

/** Each is false if it did nothing. A jump in time leaves the clock paused. */
export const clockActions = createActions((world) => {
  const past = history.actions(world);
  const now = (): number => world.get(GameClock)!.tick;

  function tick(): boolean {
    world.add(IsTicking);
    const hasRun = past.tick();
    world.remove(IsTicking);
    return hasRun;
  }

  function setPaused(paused: boolean): boolean {
    if (isOver(world)) return false;
    world.set(GameClock, { ...world.get(GameClock)!, paused });
    return true;
  }

  function runUntil(isDone: () => boolean): boolean {
    if (!setPaused(true)) return false;
    for (let left = LONGEST_JUMP; left > 0 && !isDone(); left--) if (!past.tick()) break;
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

    /** Goes to an earlier tick or, until the player carries on, to one that was gone back from. */
    goTo(wanted: number): boolean {
      const before = now();
      past.seek(wanted - baseOf(currentRound(past.timeline())).tick);
      setPaused(true);
      return now() !== before;
    },

    /** Runs until something is logged, or a plan goes up. */
    runToEvent(): boolean {
      const [{ log }, { queue }] = [world.get(Messages)!, world.get(Plans)!];
      return runUntil(() => world.get(Messages)!.log !== log || world.get(Plans)!.queue !== queue);
    },

    runToEnd: (): boolean => runUntil(() => false),
  };
});
