import { defineGame } from '@parlour/ui';
import { fredActions } from '../ecs/actions.ts';
import { history, type Ledger } from '../ecs/history.ts';
import { readChallenge, type Move, type Setup } from '../rules/index.ts';
import { dealAfresh } from './deal.ts';
import { keymapFor } from './keys.ts';
import { tables } from './levels.ts';
import { saves } from './saves.ts';
import { describePads, goalOf, NO_UNDO, resultOf, standing } from './words.ts';

export const fabulousFred = defineGame<Setup, Move, Ledger>({
  saves,
  keymap: keymapFor('hard'),
  first: () => dealAfresh({ mode: 'classic', level: 'easy' }),
  levels: tables.map((table) => ({ ...table, open: () => dealAfresh(table) })),
  startsAtFirst: true,
  link: (params) => readChallenge(params.get('board') ?? ''),
  // A best counts as soon as it is reached. A challenge can be learnt by heart, so it sets none.
  result(world) {
    const { setup, runs } = fredActions(world).game();
    const score = Math.max(...runs.map((run) => run.score));
    return score > 0 && setup.toBeat === undefined ? resultOf(setup, score) : undefined;
  },
  actions: (world) => ({ ...history.actions(world), undo: fredActions(world).undo }),
  undoRefusal: (world) => (fredActions(world).canUndo() ? undefined : NO_UNDO),
  words: {
    detail: describePads,
    goal: goalOf,
    standing: (world) => standing(fredActions(world).game(), fredActions(world).hold()),
    // Undo never takes back a move.
    move: () => '',
  },
});
