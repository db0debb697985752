import { createRandom } from '@parlour/play';
import { describe, expect, test } from 'vitest';
import { check, help } from '../../game.ts';
import { sentenceFor } from '../../words/coach.ts';
import { formatBoard, parseBoard } from '../board.ts';
import { generate } from '../generator/generate.ts';
import { neighboursOf, queenCells, splitRegions } from '../geometry.ts';
import { DIFFICULTIES } from '../offered.ts';
import { isSolution } from '../play/game.ts';
import { solve } from '../solver/solve.ts';

import { followCoach } from '../testing/follow.ts';
import { liesIn } from './units.ts';

const touch = (size, a, b) =>
  Math.abs((a % size) - (b % size)) <= 1 && Math.abs(Math.floor(a / size) - Math.floor(b / size)) <= 1;

/** Every way to put two queens in each line, by plain enumeration that shares nothing with the solver. */
function everyWay(size, placed = []) {
  const row = placed.length / 2;
  if (row === size) return [placed];
  const free = Array.from({ length: size }, (_, column) => row * size + column).filter(
    (cell) =>
      !placed.slice(-2).some((other) => touch(size, cell, other)) &&
      placed.filter((other) => other % size === cell % size).length < 2,
  );
  return free.flatMap((a) => free.filter((b) => b > a + 1).flatMap((b) => everyWay(size, [...placed, a, b])));
}

test('the solver counts as enumeration does, and the coach says only what holds in every solution', () => {
  const ways = everyWay(9);
  const random = createRandom('stars');
  const counts = new Set();
  const sound = generate({ size: 9, stars: 2, difficulty: 'hard', seed: 'test' }).board;
  for (let run = 0; run < 40; run++) {
    const board = { ...sound, regions: [...sound.regions] };
    for (let slips = run; slips > 0; slips--) {
      const cell = random.below(81);
      board.regions[cell] = board.regions[random.pick(neighboursOf(9, cell))];
    }
    const all = ways.filter((way) =>
      way.every((a) => way.filter((b) => board.regions[a] === board.regions[b]).length === 2),
    );
    expect(solve(board).length).toBe(Math.min(all.length, 2));
    counts.add(Math.min(all.length, 2));
    for (const { kind, cross, place } of followCoach(board)) {
      if (kind === 'choice') break;
      expect(
        all.every(
          (way) => !cross.some((cell) => way.includes(cell)) && (place === null || way.includes(place)),
        ),
      ).toBe(true);
    }
  }
  expect(counts.size).toBe(3);
});

/** Checks a count against the marks that a player sees beside it. */
function expectCountShown(board, { units, within, need, room, blocks }, { queens, crosses }) {
  const needOf = (some) => {
    const cells = [...board.regions.keys()].filter((cell) => liesIn(board, some, cell));
    return (
      2 * some.mask.toString(2).replaceAll('0', '').length -
      cells.filter((cell) => queens.includes(cell)).length
    );
  };
  const isOpen = (cell) => !queens.includes(cell) && !crosses.includes(cell);
  const covered = [...board.regions.keys()].filter(
    (cell) => isOpen(cell) && liesIn(board, units, cell) && !liesIn(board, within, cell),
  );
  expect([need, room]).toEqual([needOf(units), needOf(within)]);
  expect(blocks.flat().toSorted((a, b) => a - b)).toEqual(covered);
  expect(blocks.every((block) => block.every((a) => block.every((b) => touch(board.size, a, b))))).toBe(true);
}

describe.each(DIFFICULTIES)('a two-star board that is %s', (difficulty) => {
  const made = [8, 9, 10].map((size) => generate({ size, stars: 2, difficulty, seed: 'test' }));

  test('is whole, has one solution, and is graded so', () => {
    for (const { board, solution } of made) {
      expect([splitRegions(board), solve(board)]).toEqual([[], [solution]]);
      expect(isSolution(board, queenCells(board, solution))).toBe(true);
      const answer = help.solve(formatBoard(board));
      expect(answer).toMatchObject({ solutions: 1, difficulty });
      expect(check.solution(answer, answer.queens)).toBe(0);
      expect(() => check.solution(answer, solution)).toThrow('malformed-solution');
      expect(() => check.solution(answer, answer.queens.with(0, answer.queens[1]))).toThrow(
        /queens-(clash|crowd)/,
      );
    }
  });

  test('is coached to its answer, and each count is true of the marks in view', () => {
    for (const { board, solution } of made) {
      const answer = queenCells(board, solution);
      const said = followCoach(parseBoard(formatBoard(board)));
      expect(said.some(({ kind }) => kind === 'contradiction')).toBe(difficulty === 'expert');
      for (const { kind, steps, marks, ...own } of said) {
        expect(kind).not.toMatch(/reveal|choice|mistake/);
        expect(own.cross.filter((cell) => answer.includes(cell))).toEqual([]);
        let seen = marks;
        for (const step of steps.length > 0 ? steps : [own]) {
          expect(sentenceFor(board, step)).toMatch(/^[A-Z].*\.$/);
          if (step.reason.blocks) expectCountShown(board, step.reason, seen);
          seen = { queens: [...seen.queens, step.place], crosses: [...seen.crosses, ...step.cross] };
        }
      }
    }
  });
});
