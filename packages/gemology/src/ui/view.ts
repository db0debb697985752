import { t } from '@lingui/core/macro';
import { standingMoves } from '@parlour/play';
import { CONCLUSION, need } from '@parlour/play/ecs';

import { announce, announceRefusal, type View } from '@parlour/ui';
import { tableActions } from '../ecs/actions.ts';
import { coach } from '../ecs/history.ts';
import { Plan } from '../ecs/traits.ts';
import { options, puzzle, type Ledger } from '../game.ts';
import type { Move } from '../rules/moves.ts';
import type { Table } from '../rules/puzzle.ts';
import { seatTable } from '../rules/seating.ts';
import type { ReasonedHint, Reasons } from '../rules/solver/why.ts';
import { explain } from '../words/faults.ts';
import { describeResult } from './card.tsx';
import { describeHint, describeSlide } from './hintWords.ts';
import { keymap } from './keys.ts';
import { saves } from './saves.ts';
import type { Solver } from './solver.worker.ts';
import { describeSize, describeStanding, describeTravel, goalOf, REAL_TABLE } from './words.ts';

export const spawnSolver = (): Worker =>
  new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });

export const view: View<Table, Move, Ledger, Solver, ReasonedHint, Reasons> = {
  puzzle,
  options,
  solver: spawnSolver,
  saves,
  keymap,
  guide: () => import('./guide.ts'),
  paper: () => import('./paper.tsx'),
  isWinOf: ({ swaps }, { score }) => score <= swaps,
  actions: tableActions,
  onOpened(world) {
    const actions = tableActions(world);

    // A game left at its pop-up reopens on a playable table.
    if (actions.status() === 'won') actions.restart();
  },
  why: {
    coach,
    tell: (_, reasons, step) =>
      announce(step === CONCLUSION ? REAL_TABLE : describeSlide(reasons, step), { sound: 'mark' }),
  },
  hint: {
    find(world, solver) {
      const round = tableActions(world).round();
      const setup = seatTable(round.setup);
      return solver.next({
        setup,
        moves: standingMoves(round),
        known: need(world, Plan).moves ?? setup.solution,
      });
    },
    cost: ({ type }) => (type === 'none' ? undefined : { hinted: true }),
    give(world, hint) {
      const { state, takeHint } = tableActions(world);
      const { text, heard } = describeHint(hint, state().board);
      if (hint.type === 'none') return announceRefusal(text);
      takeHint(hint);
      announce(text, { sound: 'hint', heard });
    },
  },
  words: {
    explain,
    size: t`Gems`,
    detail: describeSize,
    goal: goalOf,
    standing: (world) => describeStanding(tableActions(world).state()),
    move: (world, move) => describeTravel(move, tableActions(world).state()),
    result: describeResult,
  },
};
