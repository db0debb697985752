import {
  cleanText,
  difficultyAmong,
  InputError,
  listOf,
  plural,
  SEVERAL_BOARDS,
  type GameCommand,
} from '@parlour/play';
import { parseBoard, type Board } from './board.ts';
import { checkPlayable } from './check.ts';
import { describeMove } from './describe.ts';
import { DIFFICULTIES, MAX_GEMS, MIN_GEMS } from './difficulty.ts';
import { generate } from './generator/generate.ts';
import { accountOf, type Swap } from './moves.ts';
import { DEFAULT_WORK, solve, type Verdict } from './solver/solve.ts';
import { readDesign } from './text/design.ts';

const DEFAULT_GEMS = 24;

/** With an `allowance`, the verdict is on clearing the table within it. */
type Answer = { board: string; allowance?: number } & Verdict;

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
    return `${String(index + 1).padStart(2)}. (${swap[0]},${swap[1]}) with (${swap[2]},${swap[3]})  ${describeMove(account)}`;
  });
}

function summaryOf({ status, swaps, shortest, allowance }: Answer): string {
  if (status === 'unsolvable' && allowance) return `Unsolvable in the ${plural(allowance, 'swap')} allowed.`;
  if (status === 'unsolvable') return 'Unsolvable: no swaps can clear this table.';
  if (!swaps) return 'Unknown: no solution was found, and none was ruled out.';
  const proof = shortest ? 'proved shortest' : 'not proved shortest';
  return `Solved in ${plural(swaps.length, 'swap')} (${proof}). Cells are (row,column), from 0.`;
}

const DRAWN_ROWS = /^ *0(?: +\d+)* *\n((?: *\d+(?: +[A-Z.])+ *\n)+)/gm;
const DRAWN_ANSWER =
  /^(?:Solved in \d+ swaps? \(.*|Unsolvable: .*|Unknown: .*| *\d+\. \(\d+,\d+\) with .*)$/gm;

/** The rows of a table that `draw` drew. Any other text is left as it is. */
function undrawn(text: string): string {
  const lines = `${cleanText(text)}\n`;
  const [drawn, another] = lines.matchAll(DRAWN_ROWS);
  if (another) throw new InputError(SEVERAL_BOARDS);
  if (!drawn || lines.replace(DRAWN_ROWS, '').replace(DRAWN_ANSWER, '').trim() !== '') return text;
  const rows = drawn[1].trimEnd().split('\n');
  return rows.every((row, at) => parseInt(row) === at) ? drawn[1].replace(/[\d ]/g, '') : text;
}

/** Gemology for `parlour solve` and `parlour generate`. Swaps are counted on the `board` printed. */
export const command: GameCommand<Answer> = {
  usage: `--size is gems, ${MIN_GEMS} to ${MAX_GEMS}; --difficulty is ${listOf(DIFFICULTIES, 'or')}`,

  solve(text) {
    const { board, swaps: allowance } = readDesign(undrawn(text));
    const parsed = parseBoard(board);
    checkPlayable(parsed);
    return allowance
      ? { board, allowance, ...solve(parsed, { maxSwaps: allowance }) }
      : { board, ...solve(parsed) };
  },

  generate({ size = DEFAULT_GEMS, difficulty = 'medium', seed }) {
    const { board, solution } = generate({
      gems: size,
      difficulty: difficultyAmong(DIFFICULTIES, difficulty),
      seed,
    });
    const { status, swaps, shortest } = solve(parseBoard(board), {
      maxSwaps: solution.length - 1,
      work: DEFAULT_WORK / 10,
    });
    if (swaps) return { board, status, swaps, shortest };
    return { board, status: 'solved', swaps: [...solution], shortest: status === 'unsolvable' };
  },

  draw(answer) {
    const board = parseBoard(answer.board);
    return [...drawBoard(board), '', summaryOf(answer), ...drawSwaps(board, answer.swaps ?? [])].join('\n');
  },
};
