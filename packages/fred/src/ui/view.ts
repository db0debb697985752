import type { View } from '@parlour/ui';
import { fredActions } from '../ecs/actions.ts';
import { history } from '../ecs/history.ts';
import { make, puzzle, type Ledger } from '../game.ts';
import type { Move, Setup } from '../rules/index.ts';
import { explain } from '../text.ts';
import { describeResult } from './card.tsx';
import { dealAfresh } from './deal.ts';
import { keymapFor } from './keys.ts';

import { saves } from './records.ts';
import { describePads, goalOf, NO_UNDO, standing } from './words.ts';

export const view: View<Setup, Move, Ledger> = {
  puzzle,
  solver: make,
  saves,
  keymap: keymapFor('hard'),
  adapt: (setup) => (setup.toBeat === undefined ? dealAfresh(setup) : setup),
  startsAtFirst: true,
  guide: () => import('./guide.ts'),

  actions: (world) => ({ ...history.actions(world), undo: fredActions(world).undo }),
  undoRefusal: (world) => (fredActions(world).canUndo() ? undefined : NO_UNDO),
  words: {
    explain,
    result: describeResult,
    detail: describePads,
    goal: goalOf,
    standing: (world) => standing(fredActions(world).game(), fredActions(world).hold()),
    // Undo never takes back a move.
    move: () => '',
  },
};
