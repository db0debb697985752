import { plural, select, t } from '@lingui/core/macro';
import { announce, announceRefusal } from '@parlour/ui';
import { createActions } from 'koota';
import { islandActions } from '../../ecs/actions.ts';
import { isOver, siteAt } from '../../ecs/buildings.ts';
import { planAt } from '../../ecs/moves.ts';
import { outlookIn, prospectAtCursor, strandedIn, walkFromCursor, type Prospect } from '../../ecs/outlook.ts';
import { Builder, Drafting, Plans, Scenario, Treasury } from '../../ecs/traits.ts';
import type { Kind } from '../../rules/content.ts';
import type { Point } from '../../rules/terrain.ts';
import { called, codeOf, describePoint, named } from '../../words/names.ts';
import { describeProspect, describeWalk, purposeOf } from '../words/cells.ts';
import { describePlans, warehouseCalled } from '../words/moves.ts';
import { refuse, sayCursor } from './questions.ts';

/** Building work: each verb runs an action, and says what came of it. */
export const buildingVerbs = createActions((world) => {
  const island = islandActions(world);
  const { cursorPoint, selectBuilding } = island;
  const queue = () => world.get(Plans)!.queue;

  /** Says what a move did, and then any harm to the ways. */
  function tell(text: string, sound: 'move' | 'undo', { wallsIn }: Partial<Prospect> = {}): void {
    const outlook = outlookIn(world);
    const stranded = strandedIn(outlook).length;
    const parts = [
      text,
      wallsIn &&
        t`That walls in ${warehouseCalled(wallsIn.name)}: undo it, or its carriers can go no further.`,
      stranded > 0 &&
        plural(stranded, { one: '# building is unreachable.', other: '# buildings are unreachable.' }),
      outlook.warehouses.length === 0 && t`There is no warehouse: undo, or build one.`,
    ];
    announce(parts.filter(Boolean).join(' '), { sound });
  }

  function choose(kind?: Kind): void {
    if (kind && isOver(world)) return refuse({ code: 'over' });
    const isTooDear = kind && kind.cost > world.get(Treasury)!.gold && !world.get(Drafting)!.isPlanning;
    // A refused choice disarms, or the next click would build what was chosen before.
    selectBuilding(kind && !isTooDear ? kind.name : null);
    if (!kind) return announce(t`Nothing chosen.`, { sound: 'mark' });
    const [name, cost] = [named(kind.name), kind.cost];
    if (isTooDear)
      announceRefusal(
        t`Need ${cost} gold for a ${select(codeOf(kind.name), { other: `${name}` })}. Nothing is chosen. With Plan on, you can lay it out now.`,
      );
    else announce(t`${name}, ${cost} gold. ${purposeOf(world.get(Scenario)!, kind)}`, { sound: 'mark' });
  }

  function planAlong(points: Point[], prospect?: Prospect): void {
    const { length } = queue();
    const refusal = island.planChosen(points);
    if (refusal) return refuse(refusal);
    const laid = describePlans(queue().slice(length));
    tell(t`Planned ${laid}. ${queue().length} waiting for gold and the clock.`, 'move', prospect);
  }

  function place(prospect?: Prospect): void {
    const point = cursorPoint();
    const refusal = island.placeAtCursor();
    if (refusal) return refuse(refusal);
    const walk = describeWalk(prospect?.walk ?? walkFromCursor(world));
    const [name, { gold }] = [called(siteAt(world, point)!.name), world.get(Treasury)!];
    tell(t`Built ${name} at ${describePoint(point)}, ${walk}. ${gold} gold left.`, 'move', prospect);
  }

  /** Builds, plans or moves what the player holds to the cursor. With empty hands, picks up a plan or inspects. */
  function act(): void {
    const { kind } = world.get(Builder)!;
    const { isPlanning, lifted } = world.get(Drafting)!;
    const prospect = prospectAtCursor(world);
    const plan = planAt(world, cursorPoint());
    if (lifted && plan === lifted) {
      selectBuilding(null);
      announce(
        t`The planned ${select(codeOf(lifted.kind), { other: `${named(lifted.kind)}` })} stays where it was.`,
      );
    } else if (lifted) {
      const refusal = island.shiftToCursor();
      if (refusal) return refuse(refusal);
      tell(
        t`Moved the planned ${select(codeOf(lifted.kind), { other: `${named(lifted.kind)}` })} to ${describePoint(cursorPoint())}.`,
        'move',
        prospect,
      );
    } else if (plan && (!kind || isPlanning) && island.liftAtCursor())
      announce(
        t`Picked up the planned ${select(codeOf(plan.kind), { other: `${named(plan.kind)}` })}. Choose where it goes.`,
        { sound: 'mark' },
      );
    else if (!kind) sayCursor(world);
    else if (isPlanning) planAlong([cursorPoint()], prospect);
    else place(prospect);
  }

  /** Demolishes the building at the cursor, or drops the plan there. */
  function demolish(): void {
    const point = cursorPoint();
    const [plan, site] = [planAt(world, point), siteAt(world, point)];
    const refusal = plan ? island.dropAtCursor() : island.demolishAtCursor();
    if (refusal) return refuse(refusal);
    tell(
      plan
        ? t`Dropped the planned ${select(codeOf(plan.kind), { other: `${named(plan.kind)}` })}.`
        : t`Demolished ${called(site!.name)}.`,
      'undo',
    );
  }

  return {
    choose,
    act,
    demolish,
    planAlong,
    /** Says what `act` would do. */
    preview() {
      const prospect = prospectAtCursor(world);
      if (!prospect || prospect.refusal) sayCursor(world);
      else announce(t`${describeProspect(prospect)}. Tap again to put it there.`, { sound: 'mark' });
    },
    togglePlanning() {
      if (isOver(world)) return refuse({ code: 'over' });
      const isPlanning = !world.get(Drafting)!.isPlanning;
      island.setPlanning(isPlanning);
      const text = isPlanning
        ? t`Planning. What you lay out goes up in order as gold allows, while the clock runs.`
        : t`Building at once.`;
      announce(text, { sound: 'mark' });
    },
  };
});
