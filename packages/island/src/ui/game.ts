import { need } from '@parlour/play/ecs';
import { Opened } from '@parlour/play/session';
import type { Result } from '@parlour/play/storage';
import { defineGame } from '@parlour/ui';
import type { World } from 'koota';
import { SCENARIOS } from '../content/scenarios.ts';
import type { Advice } from '../ecs/advice.ts';
import { history, type Help, type Step } from '../ecs/history.ts';
import { GameClock, islandActions, planActions, Scenario, Settlement } from '../ecs/index.ts';
import { standingIn } from '../ecs/inspection.ts';
import { DIFFICULTIES, SIZES } from '../rules/generator/offered.ts';
import { medalFor, secondsAt, type Content } from '../rules/index.ts';
import { formatScenario } from '../rules/scenario-text.ts';
import { hinting } from './hints.ts';
import { keymap } from './keys.ts';
import { openLink } from './link.ts';
import { saves } from './saves.ts';
import type { Solver } from './solver.worker.ts';
import { describeIsland, describeStanding, describeStep, goalOf, summaryOf, timeAt } from './words.ts';

const sideOf = ({ island }: Content): number => Math.max(island.width, island.height);

function resultIn(world: World): Result | undefined {
  if (need(world, Settlement).status !== 'won') return undefined;
  const content = need(world, Scenario);
  const seconds = secondsAt(content, need(world, GameClock).tick);
  return {
    score: seconds,
    summary: summaryOf(content, seconds),
    assisted: history.actions(world).round().ledger.hinted,
    perfect: medalFor(content, seconds) === 'gold',
    size: sideOf(content),
    difficulty: world.get(Opened)?.kind?.difficulty,
    par: content.medals.gold,
  };
}

export const island = defineGame<Content, Step, Help, Solver, Advice>({
  saves,
  keymap,
  spawnSolver: () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  first: () => SCENARIOS[0],
  levels: SCENARIOS.map((content) => ({ ...content, detail: describeIsland(content), open: () => content })),
  endless: {
    sizeLabel: 'Side',
    sizes: SIZES,
    difficultiesFor: () => DIFFICULTIES,
    initial: { size: 12, difficulty: 'medium' },
    like: (content) => ({ size: Math.max(sideOf(content), SIZES[0]), difficulty: 'medium' }),
    generate: (request, solver) => solver.generate(request),
  },
  daily: (day, solver) => solver.daily(day),
  linkParams: ['board', 'town'],
  link: openLink,
  share: (content) => ({ board: formatScenario(content) }),
  result: resultIn,
  hint: hinting,
  actions(world) {
    const { undo, redo, restart, round, status } = history.actions(world);
    // A helped layout stays helped, so only a clear island can be won unaided.
    const keepsLayout = (): boolean => status() === 'lost' || (status() === 'won' && !round().ledger.hinted);
    return {
      undo,
      redo,
      restart: () => (keepsLayout() ? planActions(world).tryAgain() : restart()),
    };
  },
  onOpened(world) {
    islandActions(world).selectBuilding(null);
    islandActions(world).setCursor(0, 0);
    // A generated island's corner is open sea.
    if (need(world, Scenario).id === 'endless') islandActions(world).comeAshore();
    planActions(world).setPlanning(false);
  },
  words: {
    detail: describeIsland,
    goal: goalOf,
    standing: (world) => describeStanding(standingIn(world)),
    move: (world, step) => describeStep(step, timeAt(need(world, Scenario), need(world, GameClock).tick)),
  },
});
