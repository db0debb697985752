import { currentRound } from '@parlour/play';
import { createActions } from 'koota';
import { baseOf } from './chronicle.ts';
import { clockActions } from './clock-actions.ts';
import { history } from './history.ts';
import { GameClock, Messages, Plans } from './traits.ts';

/** A jump stops after this many ticks, as a settlement may go on for ever: 15 minutes. */
const LONGEST_JUMP = 1800;

/** Jumps in time. Each leaves the clock paused, and is false if it went nowhere. */
export const timeActions = createActions((world) => {
  const { seek, tick, timeline } = history.actions(world);
  const now = (): number => world.get(GameClock)!.tick;

  function runUntil(isDone: () => boolean): boolean {
    if (!clockActions(world).setPaused(true)) return false;
    for (let left = LONGEST_JUMP; left > 0 && !isDone(); left--) if (!tick()) break;
    return true;
  }

  return {
    /** Goes to an earlier tick or, until the player carries on, to one that was gone back from. */
    goTo(wanted: number): boolean {
      const before = now();
      seek(wanted - baseOf(currentRound(timeline())).tick);
      clockActions(world).setPaused(true);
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
