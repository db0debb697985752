import { t } from '@lingui/core/macro';
import type { Guide, GuideStep } from '@parlour/ui/guide';
import { vaneActions } from '../ecs/actions.ts';
import type { Level } from '../rules/level.ts';

const solution = [0, 1, 2];

const turn = (vane: number, say: string): GuideStep => ({
  say,
  cells: [vane],
  commands: ['turn'],
  gesture: t`Tap the marked vane.`,
  isDone: (world) => vaneActions(world).state().turns.includes(vane),
});

export const guide: Guide<Level> = {
  setup: { start: [7, 7, 6], links: [[], [2], []], pinned: [], target: 0, solution, par: 4 },
  steps: [
    turn(0, t`Turn vane 1 a step clockwise, to point with the wind.`),
    turn(1, t`Turn vane 2, and its shaft drags vane 3 along.`),
    turn(2, t`A shaft pulls one way only, so vane 3 turns alone.`),
  ],
  end: t`Bring every vane onto the wind, in as few turns as par.`,
  commands: ['preview', 'movers', 'survey'],
};
