import { announce, announceRefusal } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { useMemo } from 'react';
import { isOver, siteAt } from '../ecs/building-work.ts';
import { Builder, Drafting, islandActions, planActions, Plans, Scenario, Treasury } from '../ecs/index.ts';
import { outlookIn, prospectAtCursor, walkFromCursor } from '../ecs/inspection.ts';
import { planAt, whyNot, type Refusal } from '../ecs/moves.ts';
import { strandedIn, type Prospect } from '../ecs/prospect.ts';
import type { Kind, Point } from '../rules/index.ts';
import { sayCursor } from './questions.ts';
import * as words from './words.ts';

export const refuse = (refusal: Refusal): void => announceRefusal(`${words.describeRefusal(refusal)}.`);

interface Building {
  choose(kind?: Kind): void;
  /** Builds, plans or moves what the player holds to the cursor. With empty hands, picks up a plan or inspects. */
  act(): void;
  /** Says what `act` would do. */
  preview(): void;
  planAlong(points: Point[]): void;
  /** Demolishes the building at the cursor, or drops the plan there. */
  remove(): void;
  togglePlanning(): void;
}

/** Building work: each verb runs an action, and says what came of it. */
export function useBuilding(): Building {
  const world = useWorld();
  const island = useActions(islandActions);
  const plans = useActions(planActions);
  return useMemo((): Building => {
    const { cursorPoint, selectBuilding, placeAtCursor, demolishAtCursor } = island;
    const queue = () => world.get(Plans)!.queue;

    function tell(text: string, sound: 'move' | 'undo', prospect?: Prospect): void {
      const outlook = outlookIn(world);
      const harm = { stranded: strandedIn(outlook), hasWarehouse: outlook.warehouses.length > 0 };
      announce(text + words.describeHarm({ ...harm, wallsIn: prospect?.wallsIn }), { sound });
    }

    function choose(kind?: Kind): void {
      if (kind && isOver(world)) return refuse({ code: 'over' });
      const isTooDear = kind && kind.cost > world.get(Treasury)!.gold && !world.get(Drafting)!.isPlanning;
      // A refused choice disarms, or the next click would build what was chosen before.
      selectBuilding(kind && !isTooDear ? kind.name : null);
      if (isTooDear) announceRefusal(words.describeTooDear(kind));
      else announce(words.describeChoice(world.get(Scenario)!, kind), { sound: 'mark' });
    }

    function planAlong(points: Point[], prospect?: Prospect): void {
      const { length } = queue();
      const refusal = plans.planChosen(points);
      if (refusal) refuse(refusal);
      else tell(words.describePlanned(queue().slice(length), queue().length), 'move', prospect);
    }

    function place(kind: string, prospect?: Prospect): void {
      const point = cursorPoint();
      if (!placeAtCursor()) return refuse(whyNot(world, { type: 'place', kind, ...point })!);
      const walk = words.describeWalk(prospect?.walk ?? walkFromCursor(world));
      tell(
        words.describeBuilt(siteAt(world, point)!.name, point, walk, world.get(Treasury)!.gold),
        'move',
        prospect,
      );
    }

    function act(): void {
      const { kind } = world.get(Builder)!;
      const { isPlanning, lifted } = world.get(Drafting)!;
      const prospect = prospectAtCursor(world);
      const plan = planAt(world, cursorPoint());
      if (lifted && plan === lifted) {
        selectBuilding(null);
        announce(words.describeLeft(lifted));
      } else if (lifted) {
        const refusal = plans.shiftToCursor();
        if (refusal) refuse(refusal);
        else tell(words.describeShifted(lifted, cursorPoint()), 'move', prospect);
      } else if (plan && (!kind || isPlanning) && plans.liftAtCursor())
        announce(words.describeLifted(plan), { sound: 'mark' });
      else if (!kind) sayCursor(world);
      else if (isPlanning) planAlong([cursorPoint()], prospect);
      else place(kind, prospect);
    }

    function remove(): void {
      const point = cursorPoint();
      const [plan, site] = [planAt(world, point), siteAt(world, point)];
      if (plan && !plans.dropAtCursor()) tell(words.describeDropped(plan), 'undo');
      else if (site && demolishAtCursor()) tell(words.describeDemolished(site.name), 'undo');
      else refuse(whyNot(world, { type: 'demolish', ...point })!);
    }

    return {
      choose,
      act,
      remove,
      planAlong,
      preview() {
        const prospect = prospectAtCursor(world);
        if (!prospect || prospect.refusal) sayCursor(world);
        else announce(words.describeFirstTap(words.describeProspect(prospect)), { sound: 'mark' });
      },
      togglePlanning() {
        if (isOver(world)) return refuse({ code: 'over' });
        plans.setPlanning(!world.get(Drafting)!.isPlanning);
        announce(words.describePlanning(world.get(Drafting)!.isPlanning), { sound: 'mark' });
      },
    };
  }, [world, island, plans]);
}
