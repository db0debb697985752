import { currentRound } from '@parlour/play';
import { cursorActions, put } from '@parlour/play/ecs';
import { createActions } from 'koota';
import type { Aid } from '../game.ts';
import { kindNamed, type Content, type Placement } from '../rules/content.ts';
import { cellAt, isInside, pointOf, type Point } from '../rules/terrain.ts';
import { siteAt } from './buildings.ts';
import { history, layoutOf } from './history.ts';
import { Layout } from './layout.ts';
import { planAt, whyNot, type Refusal } from './moves.ts';
import { Aim, Builder, Drafting, Scenario, Warehouse } from './traits.ts';

/** A move that is refused changes nothing, and gives the reason. Plans are free, and go up while the clock runs. */
export const islandActions = createActions((world) => {
  const { cursor, setCursor } = cursorActions(world);
  const { play, restart, timeline } = history.actions(world);
  const content = (): Content => world.get(Scenario)!;
  const cursorPoint = (): Point => pointOf(content().island, cursor());
  const draft = (change: Partial<ReturnType<typeof Drafting.schema>>): void =>
    put(world, Drafting, { ...world.get(Drafting)!, ...change });

  function selectBuilding(kind: string | null): boolean {
    if (kind !== null && !kindNamed(content(), kind)) return false;
    world.set(Builder, { kind });
    draft({ lifted: null });
    return true;
  }

  /** Plans all of these that can be, as one undo step. It is refused only if none can. */
  function planBuildings(wanted: Placement[]): Refusal | undefined {
    const refusals = wanted.map((plan) => whyNot(world, { type: 'plan', plans: [plan] }));
    const plans = wanted.filter((_, at) => !refusals[at]);
    return plans.length > 0 ? play({ type: 'plan', plans }) : refusals[0];
  }

  /** Starts again, with these buildings as the plan. False if nothing would change. */
  function startFrom(layout: Placement[], help: Aid): boolean {
    const isRestarted = restart(help);
    // A starting building gives way to what took its place.
    for (const { x, y } of layout) if (siteAt(world, { x, y })) play({ type: 'demolish', x, y });
    const isWarehouse = ({ kind }: Placement): boolean => Boolean(kindNamed(content(), kind)?.carriers);
    // With no carriers nobody would come to pay for the rest.
    const first = world.queryFirst(Warehouse) ? undefined : layout.find(isWarehouse);
    const plans = first ? [first, ...layout.filter((plan) => plan !== first)] : layout;
    return (plans.length > 0 && !planBuildings(plans)) || isRestarted;
  }

  return {
    cursorPoint,
    selectBuilding,
    planBuildings,
    startFrom,
    setPlanning: (isPlanning: boolean): void => draft({ isPlanning }),
    aim: (isTaken: boolean): void => put(world, Aim, { isTaken }),
    setCursor: (x: number, y: number): boolean =>
      isInside(content().island, x, y) && setCursor(cellAt(content().island, x, y)),

    /** Takes the cursor to the first warehouse. */
    comeAshore: (): boolean =>
      setCursor(world.get(Layout)!.sites.find((site) => site.isWarehouse)?.cell ?? 0),

    placeAtCursor(): Refusal | undefined {
      const { kind } = world.get(Builder)!;
      return kind === null ? { code: 'nothing-chosen' } : play({ type: 'place', kind, ...cursorPoint() });
    },

    /** Plans the chosen kind on each of these cells. */
    planChosen(points: Point[]): Refusal | undefined {
      const { kind } = world.get(Builder)!;
      return kind === null
        ? { code: 'nothing-chosen' }
        : planBuildings(points.map((point) => ({ kind, ...point })));
    },

    demolishAtCursor: (): Refusal | undefined => play({ type: 'demolish', ...cursorPoint() }),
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
