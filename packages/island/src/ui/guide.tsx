import { t } from '@lingui/core/macro';
import { need } from '@parlour/play/ecs';
import type { Guide, GuideStep } from '@parlour/ui/guide';
import { FIRST_LANDING } from '../content/scenarios.ts';
import { islandActions } from '../ecs/actions.ts';
import { siteAt } from '../ecs/buildings.ts';
import { GameClock } from '../ecs/traits.ts';
import type { Content } from '../rules/content.ts';
import { cellAt } from '../rules/terrain.ts';
import { ClockButtons } from './panels/Controls.tsx';

const setup: Content = {
  ...FIRST_LANDING,
  id: 'guide',
  // prettier-ignore
  island: { width: 7, height: 7, terrain: [
    '~~TT.~~',
    '~TT...~',
    'TT.....',
    'T......',
    '.......',
    '~....#~',
    '~~...~~',
  ] },
  start: { gold: 300, goal: 20, buildings: [{ kind: 'Warehouse', x: 3, y: 3 }] },
};

const build = (kind: string, x: number, y: number, say: string): GuideStep => ({
  say,
  cells: [cellAt(setup.island, x, y)],
  commands: [`kind${setup.kinds.findIndex(({ name }) => name === kind)}`, 'place'],
  gesture: t`Tap its button, then the marked cell.`,
  isDone: (world) => siteAt(world, { x, y })?.kind.name === kind,
});

export const guide: Guide<Content> = {
  setup,
  steps: [
    build('Lumberjack', 1, 3, t`Build a Lumberjack near the Warehouse, to cut logs.`),
    build('Sawmill', 3, 1, t`Build a Sawmill, to turn logs into planks.`),
    build('Fishery', 6, 3, t`Build a Fishery, to feed your people.`),
    build('House', 3, 5, t`Build a House: each person moves in for a plank.`),
    {
      say: t`Start the clock, and carriers bring the goods on foot.`,
      cells: [],
      commands: ['pause'],
      gesture: t`Tap Run.`,
      control: <ClockButtons />,
      isDone: (world) => need(world, GameClock).tick > 0,
    },
  ],
  end: t`People pay tax. Settle enough of them before the gold runs out.`,
  commands: [
    ...setup.kinds.map((_, at) => `kind${at}`),
    'clear',
    'speed',
    'inspect',
    'around',
    'row',
    'report',
    'events',
  ],
  hasPalette: true,
  ready: (world) => void islandActions(world).selectBuilding(null),
};
