import { t } from '@lingui/core/macro';

import { need } from '@parlour/play/ecs';
import { clockTime } from '@parlour/play/words';
import { announce, type View } from '@parlour/ui';
import type { Remote } from 'comlink';
import type { World } from 'koota';
import { knownDaily } from '../content/dailies.ts';
import { islandActions } from '../ecs/actions.ts';
import type { Advice } from '../ecs/advice.ts';
import { hintIn, takeUp } from '../ecs/hints.ts';
import { history, type Step } from '../ecs/history.ts';
import { attemptIn } from '../ecs/town-text.ts';
import { Drafting, GameClock, Scenario } from '../ecs/traits.ts';
import { options, puzzle, type Aid } from '../game.ts';
import type { Content } from '../rules/content.ts';
import { explain } from '../words/faults.ts';
import { briefOf } from '../words/levels.ts';
import { describeResult } from './card.tsx';
import { keymap, saves } from './settings.ts';
import type { Solver } from './solver.worker.ts';
import { describeStanding, timeAt } from './words/game.ts';
import { describeAdvice, describeMove } from './words/moves.ts';

const hinting = {
  find: (world: World, solver: Remote<Solver>): Advice | Promise<Advice> =>
    hintIn(world, (town) => solver.next(town)),

  cost: (): Aid => ({ hinted: true }),

  give(world: World, advice: Advice): void {
    const wasPlanning = need(world, Drafting).isPlanning;
    if (advice.code === 'build') takeUp(world, advice.order[0]);
    announce(describeAdvice(need(world, Scenario), advice), { sound: 'hint' });
    if (need(world, Drafting).isPlanning !== wasPlanning) announce(t`Plan is on.`, { spokenOnly: true });
  },
};

export const view: View<Content, Step, Aid, Solver, Advice> = {
  puzzle,
  options,
  solver: () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  saves,
  keymap,
  guide: () => import('./guide.tsx'),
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
    const { selectBuilding, setPlanning, comeAshore } = islandActions(world);
    selectBuilding(null);
    setPlanning(false);
    comeAshore();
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
