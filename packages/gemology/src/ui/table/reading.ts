// The table in words, for those who cannot see it.
import { capitalised } from '@parlour/play';
import { announce, type Handlers } from '@parlour/ui';
import type { World } from 'koota';
import { cursorCell, readBoard } from '../../ecs/sockets.ts';
import {
  countKinds,
  EMPTY,
  gemsOf,
  KIND_NAMES,
  slotAt,
  type Board,
  type Cell,
  type Slot,
} from '../../rules/board.ts';
import { describeCounts } from '../../rules/describe.ts';
import { neighbourOf, WAYS, type Way } from './ways.ts';

export const WAY_WORDS: Record<Way, string> = {
  Up: 'above',
  Down: 'below',
  Left: 'to the left',
  Right: 'to the right',
};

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
  const neighbours = WAYS.map((way) => {
    const slot = slotAt(board, neighbourOf(cell, way));
    return `${slot ? nameOf(slot) : 'the edge'} ${WAY_WORDS[way]}`;
  });
  return `${capitalised(neighbours.join(', '))}.`;
}

const EMPTY_TABLE = 'The table is empty.';

function readKinds(board: Board): string {
  const counts = countKinds(gemsOf(board));
  return counts.length > 0 ? `${describeCounts(counts)}.` : EMPTY_TABLE;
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
