import { t } from '@lingui/core/macro';
import { fingerprint } from '@parlour/play';
import { countSchema, defineSaves } from '@parlour/play/storage';
import * as v from 'valibot';
import { history } from '../ecs/history.ts';
import { id as gameId, type Ledger } from '../game.ts';
import type { Move } from '../rules/moves.ts';
import { DIFFICULTIES, type Table } from '../rules/puzzle.ts';
import { canonicalBoard, seatingOf } from '../rules/seating.ts';
import { titleOf } from '../words/levels.ts';

export const cellSchema = v.tuple([countSchema, countSchema]);
export const swapSchema = v.tuple([countSchema, countSchema, countSchema, countSchema]);

/** The shape of a game on any table, the designer's own solve included. */
export const gameShape = {
  history,
  setup: v.object({
    id: v.optional(v.string()),
    title: v.optional(v.string()),
    board: v.string(),
    swaps: countSchema,
    solution: v.optional(v.array(swapSchema)),
    difficulty: v.optional(v.picklist(DIFFICULTIES)),
    seed: v.optional(v.string()),
    design: v.optional(v.string()),
  }),
  move: v.union([swapSchema, v.object({ lift: cellSchema })]),
  ledger: v.object({ hinted: v.boolean(), lifted: v.boolean() }),
};

/** A generated table's name held its seed. Only a name that came by a link is anybody's own. */
function unworded({ name, teaches: _teaches, ...table }: Record<string, unknown>): unknown {
  if (table.difficulty) return { seed: /^Endless, \w+, seed (.*)/.exec(String(name))?.[1], ...table };
  return table.id || name === 'A shared table' ? table : { ...table, title: name };
}

export const saves = defineSaves<Table, Move, Ledger>({
  ...gameShape,
  game: gameId,
  title: t`Gemology`,
  identify: (table) =>
    table.id
      ? { level: table.id }
      : { board: canonicalBoard(table.board), variant: fingerprint(seatingOf(table)) },
  boardOf: ({ board }) => canonicalBoard(board),
  nameOf: titleOf,
  relabel: (stored, { title }) => (title ? { ...stored, title } : stored),
  unworded,
});
