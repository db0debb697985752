import { currentRound } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import type { World } from 'koota';
import { kindNamed, type Placement } from '../rules/content.ts';
import type { Layout } from '../rules/planner/next.ts';
import { cellAt } from '../rules/terrain.ts';
import { islandActions } from './actions.ts';
import { adviceFor, type Advice } from './advice.ts';
import { clockActions } from './clock.ts';
import { chronicleOf, history, layoutOf } from './history.ts';
import { outlookIn, type Outlook } from './outlook.ts';
import { Plans, Scenario, Treasury } from './traits.ts';

/** The planner takes the starting buildings that are left, and then the rest in the order that they go up. */
function layoutIn(world: World, { content, lots }: Outlook): Layout {
  const attempt = currentRound(history.actions(world).timeline());
  const chronicle = chronicleOf(attempt);
  const { works, due, ticks } = chronicle;
  const standing = layoutOf(attempt, chronicle);
  // It plays from the start and never demolishes, so it can keep to the times only of a game that did likewise.
  if (!attempt.base && works.every(({ work }) => work.type === 'place'))
    return {
      content,
      now: ticks,
      standing: standing.map((lot, at) => ({ ...lot, due: works[at]?.due ?? due })),
    };
  const buildings = content.start.buildings.filter(
    ({ kind, x, y }) => lots.get(cellAt(content.island, x, y))?.kind.name === kind,
  );
  return { content: { ...content, start: { ...content.start, buildings } }, standing };
}

/** What is in the way, or else the planner's next building. */
export function hintIn(
  world: World,
  askPlanner: (layout: Layout) => Promise<Placement[] | null>,
): Advice | Promise<Advice> {
  const outlook = outlookIn(world);
  const advice = adviceFor(outlook);

  if (advice.code === 'no-warehouse' || advice.code === 'stranded') return advice;
  // An answer is dropped if the game has gone on meanwhile.
  clockActions(world).setPaused(true);
  const layout = layoutIn(world, outlook);
  return askPlanner(layout).then((order): Advice => {
    if (!order) return layout.now && advice.code !== 'walled-in' ? { code: 'stuck' } : advice;
    return order.length > 0 ? { code: 'build', order } : { code: 'run' };
  });
}

/** Leaves a hinted building one press away. It is to be planned if it is too dear, or would go up out of its turn. */
export function takeUp(world: World, { kind, x, y }: Placement): void {
  const { selectBuilding, setCursor, setPlanning } = islandActions(world);
  const isTooDear = kindNamed(need(world, Scenario), kind)!.cost > need(world, Treasury).gold;
  if (isTooDear || need(world, Plans).queue.length > 0) setPlanning(true);
  selectBuilding(kind);
  setCursor(x, y);
}
