import { t } from '@lingui/core/macro';
import { currentRound } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { clockTime } from '@parlour/play/words';
import { announce, type View } from '@parlour/ui';
import type { Remote } from 'comlink';
import type { World } from 'koota';
import { knownDaily } from '../content/dailies.ts';
import { islandActions } from '../ecs/actions.ts';
import { adviceFor, guidanceFor, lackedBy, spotsFor, type Advice } from '../ecs/advice.ts';
import { clockActions } from '../ecs/clock.ts';
import { history, layoutOf, type Step } from '../ecs/history.ts';
import { outlookIn, type Outlook } from '../ecs/outlook.ts';
import { attemptIn } from '../ecs/town-text.ts';
import { GameClock, Scenario, Settlement } from '../ecs/traits.ts';
import { options, puzzle, type Aid } from '../game.ts';
import type { Content, Placement } from '../rules/content.ts';
import type { Plan } from '../rules/planner/plan.ts';
import { cellAt, pointOf } from '../rules/terrain.ts';
import { explain } from '../words/faults.ts';
import { briefOf } from '../words/levels.ts';
import { describeResult } from './card.tsx';
import { keymap, saves } from './settings.ts';
import type { Solver } from './solver.worker.ts';
import { describeStanding, timeAt } from './words/game.ts';
import { describeAdvice, describeMove } from './words/moves.ts';

/** No further building would get round these, so the planner is not asked. */
const BLOCKAGES: Advice['code'][] = ['no-warehouse', 'walled-in', 'stranded'];

/** The planner takes the starting buildings that are left, and then the rest in the order that they go up. */
function askPlanner(world: World, { content, lots }: Outlook, solver: Remote<Solver>): Promise<Plan | null> {
  const cellOf = ({ x, y }: Placement): number => cellAt(content.island, x, y);
  const buildings = content.start.buildings.filter(
    (first) => lots.get(cellOf(first))?.kind.name === first.kind,
  );
  const laid = layoutOf(currentRound(history.actions(world).timeline()));
  const known = new Set([...buildings, ...laid].map(cellOf));
  const rebuilt = [...lots]
    .filter(([cell]) => !known.has(cell))
    .map(([cell, { kind }]) => ({ kind: kind.name, ...pointOf(content.island, cell) }));
  return solver.next({
    content: { ...content, start: { ...content.start, buildings } },
    standing: [...laid, ...rebuilt],
  });
}

/** The guide already says what to build, so a hint adds where. */
function placed(outlook: Outlook, advice: Advice & { code: 'guide' }): Advice {
  const kind = lackedBy(outlook, advice.step);
  const spot = kind && spotsFor(outlook, kind).at(0);
  if (!kind || spot === undefined) return advice;
  return { code: 'build', order: [{ kind: kind.name, ...pointOf(outlook.content.island, spot) }] };
}

const hinting = {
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

  cost: (): Aid => ({ hinted: true }),

  give(world: World, advice: Advice): void {
    if (advice.code === 'build') {
      const [{ kind, x, y }] = advice.order;
      islandActions(world).selectBuilding(kind);
      islandActions(world).setCursor(x, y);
    }
    announce(describeAdvice(need(world, Scenario), advice), { sound: 'hint' });
  },
};

export const view: View<Content, Step, Aid, Solver, Advice> = {
  puzzle,
  options,
  solver: () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  saves,
  keymap,
  paper: () => import('./paper.tsx'),
  hint: hinting,
  adapt(content, link) {
    if (link?.has('town')) attemptIn(content, link.get('town') ?? '');
    return content;
  },
  knownDaily,
  dayClaimed: ({ name }) => /\d{4}-\d\d-\d\d$/.exec(name ?? '')?.[0],
  actions(world) {
    const { undo, redo, restart, round, status } = history.actions(world);
    // A helped layout stays helped, so only a clear island can be won unaided.
    const keepsLayout = (): boolean => status() === 'lost' || (status() === 'won' && !round().ledger.hinted);
    return { undo, redo, restart: () => (keepsLayout() ? islandActions(world).tryAgain() : restart()) };
  },
  onOpened(world) {
    const { selectBuilding, setPlanning, setCursor, comeAshore } = islandActions(world);
    selectBuilding(null);
    setPlanning(false);
    setCursor(0, 0);
    // A generated island's corner is open sea.
    if (['endless', 'own'].includes(need(world, Scenario).id)) comeAshore();
  },
  words: {
    explain,
    size: t`Side`,
    detail: ({ island, start, medals }) =>
      t`${island.width}×${island.height}, ${start.goal} people, par ${clockTime(medals.gold)}`,
    goal: (content) => t`Settle ${content.start.goal} people. ${briefOf(content)}`,
    standing: describeStanding,
    move(world, { move, ran }) {
      const time = timeAt(need(world, Scenario), need(world, GameClock).tick);
      return ran > 0 ? t`${describeMove(move)} The clock is paused at ${time}.` : describeMove(move);
    },
    result: describeResult,
  },
};
