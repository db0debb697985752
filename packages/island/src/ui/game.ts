import { clockTime } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import type { Result } from '@parlour/play/storage';
import { announce, defineGame } from '@parlour/ui';
import type { World } from 'koota';
import { SCENARIOS } from '../content/scenarios.ts';
import { adviceFor } from '../ecs/advice.ts';
import { history, type Help, type Step } from '../ecs/history.ts';
import { GameClock, islandActions, Scenario, Settlement } from '../ecs/index.ts';
import { Layout } from '../ecs/layout.ts';
import { medalFor, secondsAt, type Content } from '../rules/index.ts';
import { formatScenario, readScenario } from '../rules/scenario-text.ts';
import { guideStep } from './Guide.tsx';
import { keymap } from './keys.ts';
import { saves } from './records.ts';
import { stateOfPlay } from './reports.ts';
import { describeIsland, describeStep } from './words.ts';

function resultIn(world: World): Result | undefined {
  if (need(world, Settlement).status !== 'won') return undefined;
  const content = need(world, Scenario);
  const seconds = secondsAt(content, need(world, GameClock).tick);
  const medal = medalFor(content, seconds);
  return {
    score: seconds,
    summary: `${clockTime(seconds)}, ${medal} medal`,
    assisted: history.actions(world).round().ledger.hinted,
    perfect: medal === 'gold',
    size: Math.max(content.island.width, content.island.height),
    par: content.medals.gold,
  };
}

export const island = defineGame<Content, Step, Help, never, { text: string; isGuide: boolean }>({
  saves,
  keymap,
  first: () => SCENARIOS[0],
  levels: SCENARIOS.map((content) => ({ ...content, detail: describeIsland(content), open: () => content })),
  link: (params) => readScenario(params.get('board') ?? ''),
  share: (content) => ({ board: formatScenario(content) }),
  result: resultIn,
  hint: {
    find(world) {
      const step = need(world, Layout).sites.every((site) => site.depot) && guideStep(world);
      return { text: step || adviceFor(world), isGuide: Boolean(step) };
    },
    cost: ({ isGuide }) => (isGuide ? undefined : { hinted: true }),
    give: (_, { text }) => announce(text, { sound: 'hint' }),
  },
  onOpened(world) {
    islandActions(world).selectBuilding(null);
    islandActions(world).setCursor(0, 0);
  },
  words: {
    detail: describeIsland,
    goal: ({ start, brief }) => `Settle ${start.goal} people. ${brief}`,
    standing: stateOfPlay,
    move: (_, step) => describeStep(step),
  },
});
