// Gemology for the command and the server. A drawing is a format that is read back, so its verdict stays English.
import { cleanText, inputError } from '@parlour/play';
import type { TextGame } from '@parlour/play/words';
import * as game from './game.ts';
import { parseBoard, type Board } from './rules/board.ts';
import { accountOf, type Swap } from './rules/moves.ts';
import type { Table } from './rules/puzzle.ts';
import { explain } from './words/faults.ts';
import { recount } from './words/gems.ts';

function drawBoard(board: Board): string[] {
  const line = (label: string | number, cells: readonly (string | number)[]): string =>
    [label, ...cells].map((cell) => String(cell).padStart(2)).join(' ');
  return [line('', [...board[0].keys()]), ...board.map((slots, row) => line(row, slots))];
}

function drawSwaps(start: Board, swaps: readonly Swap[]): string[] {
  let board = start;
  return swaps.map((swap, index) => {
    const account = accountOf(board, swap);
    board = account.board;
    return `${String(index + 1).padStart(2)}. (${swap[0]},${swap[1]}) with (${swap[2]},${swap[3]})  ${recount(account)}.`;
  });
}

const counted = (swaps: number): string => `${swaps} ${swaps === 1 ? 'swap' : 'swaps'}`;

function summaryOf({ status, swaps, shortest, allowance }: game.Answer): string {
  if (status === 'unsolvable' && allowance) return `Unsolvable in the ${counted(allowance)} allowed.`;
  if (status === 'unsolvable') return 'Unsolvable: no swaps can clear this table.';
  if (!swaps) return 'Unknown: no solution was found, and none was ruled out.';
  const proof = shortest ? 'proved shortest' : 'not proved shortest';
  return `Solved in ${counted(swaps.length)} (${proof}). Cells are (row,column), from 0.`;
}

function draw(answer: game.Answer): string {
  const board = parseBoard(answer.board);
  return [...drawBoard(board), '', summaryOf(answer), ...drawSwaps(board, answer.swaps ?? [])].join('\n');
}

const DRAWN_ROWS = /^ *0(?: +\d+)* *\n((?: *\d+(?: +[A-Z.])+ *\n)+)/gm;
const DRAWN_ANSWER =
  /^(?:Solved in \d+ swaps? \(.*|Unsolvable: .*|Unknown: .*| *\d+\. \(\d+,\d+\) with .*)$/gm;

/** The rows of a table that `draw` drew. Any other text is left as it is. */
function undraw(text: string): string {
  const lines = `${cleanText(text)}\n`;
  const [drawn, another] = lines.matchAll(DRAWN_ROWS);
  if (another) throw inputError({ code: 'several-boards' });
  if (!drawn || lines.replace(DRAWN_ROWS, '').replace(DRAWN_ANSWER, '').trim() !== '') return text;
  const rows = drawn[1].trimEnd().split('\n');
  return rows.every((row, at) => parseInt(row) === at) ? drawn[1].replace(/[\d ]/g, '') : text;
}

export const gemology: TextGame<Table, game.Answer> = {
  ...game,
  explain,
  terminal: { size: 'gems', draw, undraw },
};
