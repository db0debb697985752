import { explained } from '@parlour/play/words';
import { createRandom } from '@parlour/play';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatBoard, parseBoard, type Board } from '../board.ts';
import { checkSolution, faultsOf } from '../faults.ts';
import { generate } from '../generator/generate.ts';
import { accountOf } from '../moves.ts';
import { fewestSwaps, settledBoards } from '../testing/boards.ts';
import { canVanish } from './columns.ts';
import { footOf, Grid, moveCode, RIGHT, swapOf, UP } from './grid.ts';
import { solve } from './solve.ts';
import { Survey } from './survey.ts';
import { explain } from '../../words/faults.ts';

const solveText = (text: string, options = {}) => solve(parseBoard(text), options);

/** Faultless boards of any shape, with these many gems of each kind. */
function randomBoards(count: number, gems: string): Board[] {
  const random = createRandom(gems);
  const boards = [];
  while (boards.length < count) {
    const columns = Array.from({ length: 2 + random.below(5) }, () => []);
    for (const kind of random.shuffled([...gems])) random.pick(columns).push(kind);
    const rows = Math.max(...columns.map((column) => column.length));
    const board = Array.from({ length: rows }, (_, row) =>
      columns.map((column) => column[rows - 1 - row] ?? '.'),
    );
    if (faultsOf(board).length === 0) boards.push(board);
  }
  return boards;
}

describe('solve', () => {
  it.each([
    ['RRREEE', 60],
    ['RRRREEE', 60],
    ['RRRRREEE', 60],
    ['RRRRREEEE', 50],
    ['RRRRRREEEE', 30],
    ['RRRRRRREEEE', 20],
    ['RRREEETTT', 14],
  ])('agrees with breadth-first search on boards of %s', (gems, count) => {
    const statuses = randomBoards(count, gems).map((board) => {
      const fewest = fewestSwaps(board);
      const { status, swaps, shortest } = solve(board);
      expect([status, swaps?.length, shortest], formatBoard(board)).toEqual(
        fewest ? ['solved', fewest, true] : ['unsolvable', undefined, false],
      );
      expect(solve(board, { maxSwaps: (fewest ?? 9) - 1 }).status).toBe('unsolvable');
      expect(solve(board, { maxSwaps: fewest ?? 9 }).status).toBe(status);
      return status;
    });
    expect(new Set(statuses)).toEqual(new Set(['solved', 'unsolvable']));
  });

  it.each([
    ['a kind down to two', 'RE-ER-RT'],
    ['gems cut off from their kind', 'RE.TR-ER.RT-RE.TE'],
    ['a column too short for any line', 'R.-E.-R.-ER-RE'],
    ['columns that the kinds cannot share', 'D.-ER-OS-RD-SE-DO-ER-OS'],
  ])('proves without search that %s is lost', (_, board) => {
    expect(solveText(board, { work: 0 }).status).toBe('unsolvable');
  });

  it('solves separate heaps, counting on the board as given', () => {
    const board = '........-.RE.....-.ER..STS-.RE..TST';
    const { swaps, shortest } = solveText(board);
    expect([swaps.length, shortest]).toEqual([2, true]);
    checkSolution({ board, swaps: 2 }, swaps);
    expect(solveText(board, { maxSwaps: 1 }).status).toBe('unsolvable');
  });

  it('says unknown, or not proved shortest, when work runs out', () => {
    const { board } = generate({ gems: 48, difficulty: 'hard', seed: 1 });
    expect(solveText(board, { work: 100 })).toEqual({ status: 'unknown', swaps: null, shortest: false });
    expect(solveText(board)).toMatchObject({ status: 'solved', shortest: false });
  });

  it.each([24, 36, 64])('clears a generated table of %i gems', (gems) => {
    const { board } = generate({ gems, difficulty: 'medium', seed: 'solve' });
    const { swaps } = solveText(board);
    expect(() => checkSolution({ board, swaps: swaps.length }, swaps)).not.toThrow();
  });

  it('never rules out a table within the length of a known solution', () => {
    for (let seed = 0; seed < 150; seed++) {
      const { board, solution } = generate({ gems: 9 + (seed % 12), difficulty: 'hard', seed });
      expect(solveText(board, { maxSwaps: solution.length, polish: 0 }).status, board).toBe('solved');
    }
  });

  it('refuses a board that play could not reach', () => {
    expect(() => explained(explain, () => solveText('RE-ER-RE-..'))).toThrow('nothing under it');
  });
});

describe('the solver’s own board', () => {
  const swapsOn = ({ slots, width }: Grid) =>
    [...slots.keys()]
      .slice(footOf(0), footOf(width))
      .flatMap((at) => [UP, RIGHT].map((step) => [at, at + step]))
      .filter(([at, other]) => slots[at] && slots[other] && slots[at] !== slots[other]);

  it('plays every swap as the rules do', () => {
    fc.assert(
      fc.property(settledBoards(12, 3), (board) => {
        for (const [at, other] of swapsOn(Grid.of(board))) {
          const grid = Grid.of(board);
          grid.play(moveCode(at, other));
          const expected = accountOf(board, swapOf(moveCode(at, other), board.length, 0)).board;
          expect(grid.slots.join('')).toBe(Grid.of(expected).slots.join(''));
        }
      }),
      { seed: 4, numRuns: 40 },
    );
  });

  it('foresees the survey of a swap without making it', () => {
    const board = parseBoard(generate({ gems: 100, difficulty: 'hard', seed: 1 }).board);
    const before = new Survey(Grid.of(board));
    before.prepare();
    for (const [at, other] of swapsOn(before.grid)) {
      const after = new Survey(Grid.of(board));
      after.grid.exchange(at, other);
      after.prepare();
      const travel = before.travelAfter(at, other);
      expect([
        travel,
        before.scoreAfter(at, other, travel),
        before.lowKeyAfter(at, other),
        before.highKeyAfter(at, other),
      ]).toEqual([after.travel, after.score, after.lowKey, after.highKey]);
    }
  });

  it('allows exactly the column counts that horizontal runs can cover', () => {
    const covers = (counts: number[], left = counts, from = 0): boolean =>
      left.every((count, column) => count === 0 || counts[column] >= 3) ||
      [...left.keys()].slice(from).some((start) =>
        [3, 4, 5].some((length) => {
          const rest = left.map(
            (count, column) => count - Number(column >= start && column < start + length),
          );
          return start + length <= left.length && Math.min(...rest) >= 0 && covers(counts, rest, start);
        }),
      );
    for (let code = 0; code < 5 ** 5; code++) {
      const counts = [...code.toString(5).padStart(5, '0')].map(Number);
      expect(canVanish(counts), String(counts)).toBe(covers(counts));
    }
  });
});
