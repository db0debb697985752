import { fingerprint, InputError, wholeRange } from '@parlour/play';
import { expect, test } from 'vitest';
import { options } from '../../game.ts';
import { generate } from '../../library.ts';
import { analyse } from '../analyse.ts';
import { formatBoard, parseBoard } from '../board.ts';
import { splitRegions } from '../geometry.ts';
import { DIFFICULTIES } from '../offered.ts';
import { everySolution } from '../testing/boards.ts';

const SIZES = wholeRange(options.sizes);

function faultsOf({ board, solution, difficulty }) {
  const areas = solution.map((_, region) => board.regions.filter((own) => own === region).length);
  const verdict = analyse(board);
  const checks = {
    'not in reading order': formatBoard(parseBoard(formatBoard(board))) !== formatBoard(board),
    'another solution': String(verdict.solutions) !== String(solution),
    'another difficulty': verdict.difficulty !== difficulty,
    'a region in pieces': splitRegions(board).length > 0,
    'a region over 40%': Math.max(...areas) > 0.4 * board.regions.length,
    'a one-cell region': difficulty !== 'easy' && areas.includes(1),
  };
  return Object.keys(checks).filter((fault) => checks[fault]);
}

test('sizes 5 to 16 are offered', () => {
  expect(SIZES).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]);
});

test.each(SIZES)('every difficulty offered at size %i is made, and sound', (size) => {
  for (const difficulty of options.difficulties) {
    const made = generate({ size, difficulty, seed: 1 });
    expect([made.board.size, made.difficulty, faultsOf(made)]).toEqual([size, difficulty, []]);
  }
});

test('with no difficulty asked for, plain enumeration finds just the stated solution', () => {
  for (let seed = 0; seed < 100; seed++) {
    const made = generate({ size: 5 + (seed % 5), seed });
    expect([everySolution(made.board), faultsOf(made)]).toEqual([[made.solution], []]);
  }
});

test('a seed always gives the same board, and other seeds other boards', () => {
  const boardFor = (seed) => formatBoard(generate({ size: 8, seed }).board);
  expect(boardFor('again')).toBe(boardFor('again'));
  expect(new Set([...Array(20).keys()].map(boardFor)).size).toBe(20);
});

test('released seeds keep their boards', () => {
  const boards = [5, 8, 11].flatMap((size) =>
    [undefined, ...DIFFICULTIES].map((difficulty) =>
      formatBoard(generate({ size, difficulty, seed: 'released' }).board),
    ),
  );
  expect(fingerprint(boards.join())).toBe('1bguygisqvpf2');
});

test.each([7, 8, 9, 10, 11, 12])(
  'symmetric boards of size %i are sound, and the same after a half turn',
  (size) => {
    for (const difficulty of DIFFICULTIES) {
      const made = generate({ size, difficulty, style: 'symmetric', seed: 1 });
      const text = formatBoard(made.board);
      expect([made.board.size, made.difficulty, faultsOf(made)]).toEqual([size, difficulty, []]);
      expect(formatBoard(parseBoard([...text].toReversed().join('')))).toBe(text);
    }
  },
);

test.each([
  [6, 'symmetric', 'The style symmetric has sizes from 7 to 12, not 6.'],
  [13, 'symmetric', 'The style symmetric has sizes from 7 to 12, not 13.'],
  [8, 'spiral', 'The style must be plain or symmetric, not “spiral”.'],
])('size %i in the style %s is refused', (size, style, cause) => {
  expect(() => generate({ size, style, seed: 1 })).toThrow(cause);
});

test.each([4, 17, 7.5, NaN])('size %d is refused by name', (size) => {
  expect(() => generate({ size, seed: 1 })).toThrow(InputError);
  expect(() => generate({ size, seed: 1 })).toThrow(`from 5 to 16, not “${size}”`);
});
