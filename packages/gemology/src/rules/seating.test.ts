import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatBoard, parseBoard, slotAt } from './board.ts';
import { canonicalBoard, resizeBoard, seatBoard, seatTable, trimBoard, trimTable } from './seating.ts';
import { settledBoards } from './testing/boards.ts';

it('seats a small board at the bottom left, and trims it back with its solution', () => {
  const table = { board: 'RE-ER-RE', swaps: 1, solution: [[1, 0, 1, 1]] };
  const seated = seatTable(table);
  expect(slotAt(parseBoard(seated.board), [7, 0])).toBe('R');
  expect(seated.solution).toEqual([[6, 0, 6, 1]]);
  expect(trimTable(seated)).toEqual(table);
});

it('keeps a side that is longer than eight', () => {
  const table = seatBoard(parseBoard('RERERERERE'));
  expect([table.length, table[0].length]).toEqual([8, 10]);
});

it('crops from the top and the right', () => {
  expect(formatBoard(resizeBoard(parseBoard('DEO-QRS-TDE'), 2, 2))).toBe('QR-TD');
  expect(formatBoard(trimBoard(parseBoard('..-..')))).toBe('.');
});

it('gives one canonical text whatever the margin, but tells layouts apart', () => {
  expect(canonicalBoard('....-.re.-.er.-.re.')).toBe('RE-ER-RE');
  expect(canonicalBoard('ER-RE-ER')).toBe('ER-RE-ER');
  expect(canonicalBoard('.R.E.')).toBe('R.E');
});

it('round-trips board text, seated or not', () => {
  fc.assert(
    fc.property(settledBoards(12, 7), (board) => {
      expect(parseBoard(formatBoard(board))).toEqual(board);
      expect(canonicalBoard(formatBoard(seatBoard(board)))).toBe(canonicalBoard(formatBoard(board)));
    }),
    { seed: 4 },
  );
});
