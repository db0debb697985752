import { need } from '@parlour/play/ecs';
import type { Result } from '@parlour/play/storage';
import { announce, defineGame } from '@parlour/ui';
import type { World } from 'koota';
import { SCENARIOS } from '../content/scenarios.ts';
import { adviceFor, guidanceFor, type Advice } from '../ecs/advice.ts';
import { history, type Help, type Step } from '../ecs/history.ts';
import { GameClock, islandActions, planActions, Scenario, Settlement } from '../ecs/index.ts';
import { outlookIn, standingIn } from '../ecs/inspection.ts';
import { medalFor, secondsAt, type Content } from '../rules/index.ts';
import { formatScenario } from '../rules/scenario-text.ts';
import { keymap } from './keys.ts';
import { openLink } from './links.ts';
import { saves } from './records.ts';
import {
  describeAdvice,
  describeIsland,
  describeStanding,
  describeStep,
  goalOf,
  summaryOf,
  timeAt,
} from './words.ts';

function resultIn(world: World): Result | undefined {
  if (need(world, Settlement).status !== 'won') return undefined;
  const content = need(world, Scenario);
  const seconds = secondsAt(content, need(world, GameClock).tick);
  return {
    score: seconds,
    summary: summaryOf(content, seconds),
    assisted: history.actions(world).round().ledger.hinted,
    perfect: medalFor(content, seconds) === 'gold',
    size: Math.max(content.island.width, content.island.height),
    par: content.medals.gold,
  };
}

/** Hints that only repeat the guide, or a badge, cost nothing. */
const IN_PLAIN_SIGHT: Advice['code'][] = ['guide', 'no-warehouse', 'walled-in', 'stranded'];

export const island = defineGame<Content, Step, Help, never, Advice>({
  saves,
  keymap,
  first: () => SCENARIOS[0],
  levels: SCENARIOS.map((content) => ({ ...content, detail: describeIsland(content), open: () => content })),
  linkParams: ['board', 'town'],
  link: openLink,
  share: (content) => ({ board: formatScenario(content) }),
  result: resultIn,
  hint: {
    find: (world) =>
      guidanceFor(outlookIn(world), need(world, Settlement).population) ?? adviceFor(outlookIn(world)),
    cost: ({ code }) => (IN_PLAIN_SIGHT.includes(code) ? undefined : { hinted: true }),
    give: (world, advice) => announce(describeAdvice(need(world, Scenario), advice), { sound: 'hint' }),
  },
  actions(world) {
    const { undo, redo, restart, status } = history.actions(world);
    return {
      undo,
      redo,
      restart: () => (status() === 'playing' ? restart() : planActions(world).tryAgain()),
    };
  },
  onOpened(world) {
    islandActions(world).selectBuilding(null);
    islandActions(world).setCursor(0, 0);
    planActions(world).setPlanning(false);
  },
  words: {
    detail: describeIsland,
    goal: goalOf,
    standing: (world) => describeStanding(standingIn(world)),
    move: (world, step) => describeStep(step, timeAt(need(world, Scenario), need(world, GameClock).tick)),
  },
});
