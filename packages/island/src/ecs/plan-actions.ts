import { currentRound } from '@parlour/play';
import { put } from '@parlour/play/ecs';
import { createActions } from 'koota';
import type { Placement, Point } from '../rules/index.ts';
import { islandActions } from './actions.ts';
import { layoutOf } from './chronicle.ts';
import { history, type Help } from './history.ts';
import { planAt, whyNot, type Refusal } from './moves.ts';
import { Builder, Drafting } from './traits.ts';

/** Plans cost nothing, and go up in order while the clock runs. What can be refused gives the reason. */
export const planActions = createActions((world) => {
  const { play, restart, timeline } = history.actions(world);
  const { cursorPoint, selectBuilding } = islandActions(world);
  const draft = (change: Partial<ReturnType<typeof Drafting.schema>>): void =>
    put(world, Drafting, { ...world.get(Drafting)!, ...change });

  /** Plans all of these that can be, as one undo step. It is refused only if none can. */
  function planBuildings(wanted: Placement[]): Refusal | undefined {
    const refusals = wanted.map((plan) => whyNot(world, { type: 'plan', plans: [plan] }));
    const plans = wanted.filter((_, at) => !refusals[at]);
    return plans.length > 0 ? play({ type: 'plan', plans }) : refusals[0];
  }

  /** Starts again, with these buildings as the plan. False if nothing would change. */
  function startFrom(layout: Placement[], help: Help): boolean {
    const isRestarted = restart(help);
    return (layout.length > 0 && !planBuildings(layout)) || isRestarted;
  }

  return {
    planBuildings,
    startFrom,
    setPlanning: (isPlanning: boolean): void => draft({ isPlanning }),

    /** Plans the chosen kind on each of these cells. */
    planChosen(points: Point[] = [cursorPoint()]): Refusal | undefined {
      const { kind } = world.get(Builder)!;
      return kind === null
        ? { code: 'nothing-chosen' }
        : planBuildings(points.map((point) => ({ kind, ...point })));
    },

    dropAtCursor: (): Refusal | undefined => play({ type: 'drop', ...cursorPoint() }),

    /** Picks up the plan at the cursor, to move it. False if there is none. */
    liftAtCursor(): boolean {
      const lifted = planAt(world, cursorPoint());
      if (!lifted) return false;
      selectBuilding(null);
      draft({ lifted });
      return true;
    },

    shiftToCursor(): Refusal | undefined {
      const { lifted } = world.get(Drafting)!;
      if (!lifted) return { code: 'nothing-planned' };
      return play({ type: 'shift', from: { x: lifted.x, y: lifted.y }, to: cursorPoint() });
    },

    /** Starts again with the layout as a plan to amend. A layout that was helped stays helped. */
    tryAgain(): boolean {
      const attempt = currentRound(timeline());
      const layout = layoutOf(attempt);
      return layout.length > 0 ? startFrom(layout, attempt.ledger) : restart();
    },
  };
});
