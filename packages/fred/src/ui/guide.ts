import { t } from '@lingui/core/macro';
import type { Guide } from '@parlour/ui/guide';
import type { World } from 'koota';
import { padCodes } from '../content/pads.ts';
import { fredActions } from '../ecs/actions.ts';
import { runOf, type Setup } from '../rules/index.ts';

const [RED, GREEN, YELLOW] = [0, 1, 3];
const KEYS = padCodes('easy');

const scoreIn = (world: World): number => runOf(fredActions(world).game()).score;

export const guide: Guide<Setup> = {
  setup: { mode: 'classic', level: 'easy', lives: 1, seats: [{ name: '', tune: [GREEN, YELLOW, RED] }] },
  steps: [
    {
      say: t`Start Fred, and see which pad he lights.`,
      cells: [],
      commands: ['act'],
      gesture: t`Tap Play.`,
      isDone: (world) => fredActions(world).game().turn.stage === 'playing',
    },
    {
      say: t`On your turn, press the same pad: green.`,
      cells: [GREEN],
      commands: [KEYS[GREEN]],
      gesture: t`Tap the marked pad.`,
      isDone: (world) => scoreIn(world) >= 1,
    },
    {
      say: t`He adds one each round, so repeat both: green, then yellow.`,
      cells: [GREEN, YELLOW],
      commands: [KEYS[GREEN], KEYS[YELLOW]],
      gesture: t`Tap the marked pads in order.`,
      isDone: (world) => scoreIn(world) >= 2,
    },
  ],
  end: t`Keep up for as long as you can. There is no time limit.`,
  commands: [...KEYS, 'speak', 'readPads', 'where'],
  isHarmless(world) {
    const { event } = fredActions(world).game().turn;
    return scoreIn(world) < 2 && (event === 'stepped' || event === 'resumed');
  },
  ready(world, isOver) {
    const { hold, pause, resume } = fredActions(world);
    if (isOver) pause();
    else if (hold() === 'pause') resume();
  },
};
