import { currentRound } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { announce } from '@parlour/ui';
import type { Remote } from 'comlink';
import type { World } from 'koota';
import { adviceFor, guidanceFor, lackedBy, type Advice } from '../ecs/advice.ts';
import { layoutOf } from '../ecs/chronicle.ts';
import { history, type Help } from '../ecs/history.ts';
import { clockActions, islandActions, Scenario, Settlement } from '../ecs/index.ts';
import { outlookIn } from '../ecs/inspection.ts';
import type { Outlook } from '../ecs/prospect.ts';
import { spotsFor } from '../ecs/spots.ts';
import { cellAt, pointOf, type Placement } from '../rules/index.ts';
import type { Solver } from './solver.worker.ts';
import { describeAdvice } from './words.ts';

/** No further building would get round these, so the planner is not asked. */
const BLOCKAGES: Advice['code'][] = ['no-warehouse', 'walled-in', 'stranded'];

/** The planner takes the starting buildings that are left, and then the rest in the order that they go up. */
function askPlanner(
  world: World,
  { content, lots }: Outlook,
  solver: Remote<Solver>,
): ReturnType<Remote<Solver>['plan']> {
  const cellOf = ({ x, y }: Placement): number => cellAt(content.island, x, y);
  const buildings = content.start.buildings.filter(
    (first) => lots.get(cellOf(first))?.kind.name === first.kind,
  );
  const laid = layoutOf(currentRound(history.actions(world).timeline()));
  const known = new Set([...buildings, ...laid].map(cellOf));
  const rebuilt = [...lots]
    .filter(([cell]) => !known.has(cell))
    .map(([cell, { kind }]) => ({ kind: kind.name, ...pointOf(content.island, cell) }));
  return solver.plan({ ...content, start: { ...content.start, buildings } }, [...laid, ...rebuilt]);
}

/** The guide already says what to build, so a hint adds where. */
function placed(outlook: Outlook, advice: Advice & { code: 'guide' }): Advice {
  const kind = lackedBy(outlook, advice.step);
  const spot = kind && spotsFor(outlook, kind).at(0);
  if (!kind || spot === undefined) return advice;
  return { code: 'build', order: [{ kind: kind.name, ...pointOf(outlook.content.island, spot) }] };
}

export const hinting = {
  find(world: World, solver: Remote<Solver>): Advice | Promise<Advice> {
    const outlook = outlookIn(world);
    const advice = guidanceFor(outlook, need(world, Settlement).population) ?? adviceFor(outlook);
    if (advice.code === 'guide') return placed(outlook, advice);
    if (BLOCKAGES.includes(advice.code)) return advice;
    // An answer is dropped if the game has gone on meanwhile.
    clockActions(world).setPaused(true);
    return askPlanner(world, outlook, solver).then((found) =>
      found?.order.length ? { code: 'build', order: found.order } : advice,
    );
  },

  cost: (): Help => ({ hinted: true }),

  give(world: World, advice: Advice): void {
    if (advice.code === 'build') {
      const [{ kind, x, y }] = advice.order;
      islandActions(world).selectBuilding(kind);
      islandActions(world).setCursor(x, y);
    }
    announce(describeAdvice(need(world, Scenario), advice), { sound: 'hint' });
  },
};
