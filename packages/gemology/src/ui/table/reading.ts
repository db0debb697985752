// The table in words, for those who cannot see it.
import { capitalised, listOf } from '@parlour/play';
import { announce, type Handlers } from '@parlour/ui';
import type { World } from 'koota';
import { cursorCell, readBoard } from '../../ecs/sockets.ts';
import {
  countOf,
  EMPTY,
  gemsOf,
  KIND_NAMES,
  KINDS,
  slotAt,
  type Board,
  type Cell,
  type Kind,
  type Slot,
} from '../../rules/index.ts';

export const WAYS = {
  Up: { step: [-1, 0], word: 'above' },
  Down: { step: [1, 0], word: 'below' },
  Left: { step: [0, -1], word: 'to the left' },
  Right: { step: [0, 1], word: 'to the right' },
} as const;

export type Way = keyof typeof WAYS;

export const neighbourOf = ([row, column]: Cell, way: Way): Cell => [
  row + WAYS[way].step[0],
  column + WAYS[way].step[1],
];

export const nameOf = (slot: Slot): string => (slot === EMPTY ? 'empty' : KIND_NAMES[slot]);

/** "ruby, 2 empty, opal". The empty slots at the end go unsaid. */
function readLine(slots: readonly Slot[]): string {
  const runs = slots.join('').replace(/\.+$/, '').match(/\.+|./g) ?? [EMPTY];
  return runs.map((run) => (run.length > 1 ? `${run.length} empty` : nameOf(run as Slot))).join(', ');
}

const readRow = (board: Board, row: number): string => `Row ${row + 1}: ${readLine(board[row])}.`;

const readColumn = (board: Board, column: number): string =>
  `Column ${column + 1}, up from row ${board.length}: ${readLine(board.map((slots) => slots[column]).reverse())}.`;

function readBeside(board: Board, cell: Cell): string {
  const neighbours = (Object.keys(WAYS) as Way[]).map((way) => {
    const slot = slotAt(board, neighbourOf(cell, way));
    return `${slot ? nameOf(slot) : 'the edge'} ${WAYS[way].word}`;
  });
  return `${capitalised(neighbours.join(', '))}.`;
}

export function countKinds(board: Board): { kind: Kind; count: number }[] {
  const slots = board.flat();
  return KINDS.map((kind) => ({ kind, count: slots.filter((slot) => slot === kind).length })).filter(
    ({ count }) => count > 0,
  );
}

const EMPTY_TABLE = 'The table is empty.';

function readKinds(board: Board): string {
  const counts = countKinds(board).map(({ kind, count }) => countOf(count, kind));
  return counts.length > 0 ? `${listOf(counts)}.` : EMPTY_TABLE;
}

function readTable(board: Board): string {
  const rows = new Set(gemsOf(board).map(({ cell }) => cell[0]));
  return [...rows].map((row) => readRow(board, row)).join(' ') || EMPTY_TABLE;
}

/** Answers the keys that ask about the table. `aside` follows the count of each kind. */
export function answerQuestions(world: World, aside: () => string): Handlers {
  return {
    readRow: () => announce(readRow(readBoard(world), cursorCell(world)[0])),
    readColumn: () => announce(readColumn(readBoard(world), cursorCell(world)[1])),
    readBeside: () => announce(readBeside(readBoard(world), cursorCell(world))),
    readKinds: () => announce(`${readKinds(readBoard(world))} ${aside()}`),
    // A full table runs to hundreds of words, which would only repeat what is in sight.
    readTable: () => announce(readTable(readBoard(world)), { spokenOnly: true }),
  };
}
