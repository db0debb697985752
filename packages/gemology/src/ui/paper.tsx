import { t } from '@lingui/core/macro';
import type { Paper } from '@parlour/ui';
import type { ReactElement } from 'react';
import { gemsOf, parseBoard, type Board as Gems, type Kind } from '../rules/board.ts';
import type { Swap } from '../rules/moves.ts';
import type { Table } from '../rules/puzzle.ts';
import { trimTable } from '../rules/seating.ts';
import { placeOf } from '../words/gems.ts';
import type { Solver } from './solver.worker.ts';
import { describeSize } from './words.ts';

/** Each kind has an outline of its own, in a cell 10 wide, so that it is told apart without colour. */
const CUTS: Record<Kind, [outline: string, colour: string]> = {
  D: ['M2.8 1.2h4.4l2.2 2.8L5 9.4.6 4z', '#e4f4ff'],
  E: ['M3 .8h4l1.2 1.2v6L7 9.2H3L1.8 8V2z', '#3fd48c'],
  O: ['M1 5a4 4 0 1 0 8 0 4 4 0 0 0-8 0', '#ffd0f0'],
  Q: ['M5 .6l3.7 2.2v4.4L5 9.4 1.3 7.2V2.8z', '#c084f5'],
  R: ['M1.3 1.3h7.4v7.4H1.3z', '#ff5470'],
  S: ['M5 .5 9.5 5 5 9.5.5 5z', '#5aa5ff'],
  T: ['M5 .4 9.6 8.6H.4z', '#ffd04d'],
};

/** A small table is drawn no larger than one of this many slots a side. */
const LEAST_SIDE = 5;
const MARGIN = 7;

function Layout({ board, isPrinted }: { board: Gems; isPrinted?: boolean }): ReactElement[] {
  return gemsOf(board).map(({ kind, cell: [row, column] }) => (
    <g key={`${row} ${column}`} transform={`translate(${column * 10} ${row * 10})`}>
      <path d={CUTS[kind][0]} fill={isPrinted ? 'none' : CUTS[kind][1]} stroke="#000" strokeWidth="0.3" />
      {isPrinted && (
        <text x="5" y={kind === 'D' ? 6 : kind === 'T' ? 7.4 : 6.6} fontSize="4.6" fontWeight="700">
          {kind}
        </text>
      )}
    </g>
  ));
}

function Picture({ setup }: { setup: Table }): ReactElement {
  const board = parseBoard(trimTable(setup).board);
  const [width, height] = [board[0].length * 10, board.length * 10];
  const side = 1.12 * Math.max(width, height, 35);
  return (
    <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <rect width={side} height={side} rx={side / 12} fill="#1d4650" />
      <g transform={`translate(${(side - width) / 2} ${(side - height) / 2})`}>
        <Layout board={board} />
      </g>
    </svg>
  );
}

/** Counted on the trimmed table. Null if none was found. */
type Answer = readonly Swap[] | null;

const describeSwap = ([row, column, otherRow, otherColumn]: Swap, at: number): string =>
  t`Swap ${at + 1}: ${placeOf([row, column])} with ${placeOf([otherRow, otherColumn])}.`;

function Board({
  setup,
  isAnswered,
  answer,
}: {
  setup: Table;
  isAnswered: boolean;
  answer?: Answer;
}): ReactElement {
  const text = trimTable(setup).board;
  const board = parseBoard(text);
  const [rows, columns] = [board.length, board[0].length];
  const lines = !isAnswered
    ? []
    : (answer?.map(([a, b, c, d], at) => `${at + 1}. (${a + 1}, ${b + 1}) ↔ (${c + 1}, ${d + 1})`) ?? [
        t`No answer was found.`,
      ]);
  const width = 10 * Math.max(columns, lines.length > 4 ? 2 * LEAST_SIDE : LEAST_SIDE);
  const across = lines.length > 24 ? 4 : lines.length > 4 ? 2 : 1;
  const down = Math.ceil(lines.length / across);
  const line = Math.min(6, width / across / 9.5);
  const top = rows * 10 + 2 + line;
  const height = Math.max(10 * LEAST_SIDE, top + (down - 0.5) * line);
  return (
    <svg
      role="img"
      aria-label={
        isAnswered ? (answer?.map(describeSwap).join(' ') ?? lines[0]) : t`Gems, row by row: ${text}`
      }
      viewBox={`${-MARGIN} ${-MARGIN} ${width + MARGIN + 1} ${height + MARGIN + 1}`}
      preserveAspectRatio="xMinYMin"
      textAnchor="middle"
    >
      <g fontSize="4">
        {board[0].map((_, at) => (
          <text key={at} x={at * 10 + 5} y="-2">
            {at + 1}
          </text>
        ))}
        {board.map((_, at) => (
          <text key={at} x="-4" y={at * 10 + 6.4}>
            {at + 1}
          </text>
        ))}
      </g>
      <path
        d={`M-.4 0v${rows * 10 + 0.4}h${columns * 10 + 0.8}V0`}
        fill="none"
        stroke="#000"
        strokeWidth="0.7"
      />
      <Layout board={board} isPrinted />
      {lines.map((words, at) => (
        <text
          key={at}
          x={(Math.floor(at / down) * width) / across}
          y={top + (at % down) * line}
          fontSize={line * 0.8}
          textAnchor="start"
        >
          {words}
        </text>
      ))}
    </svg>
  );
}

export const paper: Paper<Table, Solver, Answer> = {
  Picture,
  rules: t`Clear the table within the swaps allowed. A swap exchanges two different gems that are side by side or one above the other, and need not make a match. Straight lines of three or more alike vanish, and the gems above slide down and may match again. Write each swap as two places, (row, column), on the table as it then stands.`,
  caption: describeSize,
  async answer(setup, solver) {
    const { board, swaps, solution } = trimTable(setup);
    return solution ?? (await solver.solve(JSON.stringify({ board, swaps }))).swaps;
  },
  Board,
};
