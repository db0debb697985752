import { t } from '@lingui/core/macro';
import { capitalised, commaList, FULL_STOP } from '@parlour/play/words';
import { announce, type BoardSection, type Handlers } from '@parlour/ui';
import type { World } from 'koota';
import { cursorCell, readShownBoard } from '../../ecs/sockets.ts';
import { countKinds, EMPTY, gemsOf, slotAt, type Board, type Cell, type Slot } from '../../rules/board.ts';
import { neighbourOf, WAYS, type Way } from '../../rules/moves.ts';
import { describeCounts, nameOf, placeOf } from '../../words/gems.ts';

// The table in words, for those who cannot see it.

export const WAY_WORDS: Record<Way, string> = {
  Up: t`above`,
  Down: t`below`,
  Left: t`to the left`,
  Right: t`to the right`,
};

/** "ruby, 2 empty, opal". The empty slots at the end go unsaid. */
function readLine(slots: readonly Slot[]): string {
  const runs = slots.join('').replace(/\.+$/, '').match(/\.+|./g) ?? [EMPTY];
  return commaList(runs.map((run) => (run.length > 1 ? t`${run.length} empty` : nameOf(run as Slot))));
}

const readRow = (board: Board, row: number): string => t`Row ${row + 1}: ${readLine(board[row])}.`;

const readColumn = (board: Board, column: number): string =>
  t`Column ${column + 1}, up from row ${board.length}: ${readLine(board.map((slots) => slots[column]).reverse())}.`;

function readBeside(board: Board, cell: Cell): string {
  const neighbours = WAYS.map((way) => {
    const slot = slotAt(board, neighbourOf(cell, way));
    const [neighbour, where] = [slot ? nameOf(slot) : t`the edge`, WAY_WORDS[way]];
    return t`${neighbour} ${where}`;
  });
  return `${capitalised(commaList(neighbours))}${FULL_STOP}`;
}

const EMPTY_TABLE = t`The table is empty.`;

function readKinds(board: Board): string {
  const counts = countKinds(gemsOf(board));
  return counts.length > 0 ? `${describeCounts(counts)}${FULL_STOP}` : EMPTY_TABLE;
}

const rowsWithGems = (board: Board): number[] => [...new Set(gemsOf(board).map(({ cell }) => cell[0]))];

export const sectionsOf = (board: Board): BoardSection[] => [
  ...rowsWithGems(board).map((row) => ({
    heading: t`Row ${row + 1}`,
    text: `${readLine(board[row])}${FULL_STOP}`,
  })),
  { heading: t`Kinds`, text: readKinds(board) },
];

const readTable = (board: Board): string =>
  rowsWithGems(board)
    .map((row) => readRow(board, row))
    .join(' ') || EMPTY_TABLE;

/** A slot's name, in full and in brief. `remarks` are such as "selected". */
export function nameSlot(cell: Cell, slot: Slot, remarks: string[]): { label: string; brief: string } {
  return {
    label: commaList([capitalised(placeOf(cell)), nameOf(slot), ...remarks]),
    brief: commaList([capitalised(nameOf(slot)), ...remarks, `${cell[0] + 1} ${cell[1] + 1}`]),
  };
}

/** Answers the keys that ask about the table. `aside` follows the count of each kind. */
export function answerQuestions(world: World, aside: () => string): Handlers {
  return {
    readRow: () => announce(readRow(readShownBoard(world), cursorCell(world)[0])),
    readColumn: () => announce(readColumn(readShownBoard(world), cursorCell(world)[1])),
    readBeside: () => announce(readBeside(readShownBoard(world), cursorCell(world))),
    readKinds: () => announce(`${readKinds(readShownBoard(world))} ${aside()}`),
    // A full table runs to hundreds of words, which would only repeat what is in sight.
    readTable: () => announce(readTable(readShownBoard(world)), { spokenOnly: true }),
  };
}
