import { t } from '@lingui/core/macro';
import { countSchema, defineSaves } from '@parlour/play/storage';
import type { Keymap } from '@parlour/ui';
import * as v from 'valibot';
import { history } from '../ecs/actions.ts';
import { id as gameId, type Ledger } from '../game.ts';
import type { Move } from '../rules/game.ts';
import { DIFFICULTIES, type Level } from '../rules/level.ts';

import { checkBoard, formatBoard } from '../rules/text.ts';
import { nameOf } from '../words/levels.ts';

export const keymap: Keymap = {
  id: 'weathervane',
  title: t`Weathervane`,
  bindings: [
    { id: 'turn', label: t`Turn the vane`, keys: ['Enter', 'Space'], isBasic: true },
    { id: 'settle', label: t`Mark the vane as settled, or unmark it`, keys: ['x'] },
    { id: 'explain', label: t`Show why, a step at a time`, keys: ['e'] },
    { id: 'dismiss', label: t`Put the hint away`, keys: ['Escape'] },
    { id: 'preview', label: t`Say what a turn would do`, keys: ['p'] },
    { id: 'movers', label: t`Say what moves this vane`, keys: ['g'] },
    { id: 'survey', label: t`Say which vanes are off the wind`, keys: ['b'] },
  ],
};

const levelSchema = v.pipe(
  v.looseObject({
    id: v.optional(v.string()),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
    title: v.optional(v.string()),
    solution: v.array(countSchema),
    unproved: v.optional(v.boolean()),
    par: countSchema,
  }),
  v.transform((level): Level => ({ ...level, ...checkBoard(level) })),
);

export const saves = defineSaves<Level, Move, Ledger>({
  game: gameId,
  title: t`Weathervane`,
  history,
  identify: (level) => (level.id ? { level: level.id } : { board: formatBoard(level) }),
  boardOf: formatBoard,
  nameOf,
  relabel: (stored, { title }) => (title ? { ...stored, title } : stored),
  unworded: ({ name, lesson: _lesson, ...level }) => ({
    ...level,
    difficulty: /^(\w+) village of/.exec(String(name))?.[1].toLowerCase(),
  }),
  setup: levelSchema,
  move: v.union([countSchema, v.object({ settle: countSchema })]),
  ledger: v.object({ hinted: v.boolean() }),
});
