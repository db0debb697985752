import { expect, test } from 'vitest';
import { check, formatBoard, generate, readBoard, solve } from './library.ts';

test('what is read can be solved, within any allowance that it gives', () => {
  expect(solve(readBoard('re\ner\nre'))).toEqual({ status: 'solved', swaps: [[1, 0, 1, 1]], shortest: true });
  expect(solve(readBoard('Swaps: 1\nRDR\nRDD')).status).toBe('unsolvable');
  expect(formatBoard({ board: 're-er-re' })).toBe('RE-ER-RE');
});

test('what is generated can be solved and checked', () => {
  const table = generate({ size: 18, seed: 'gale' });
  expect([check(table, solve(table).swaps), check(table, table.solution)]).toEqual([
    { ok: true },
    { ok: true },
  ]);
});

test('a wrong solution gets a code and a reason', () => {
  expect(check(readBoard('RE-ER-RE'), [[0, 0, 0, 1]])).toEqual({
    ok: false,
    code: 'not-cleared',
    reason: 'The solution does not clear the table: 6 gems left.',
  });
});

test('bad input is refused in a sentence', () => {
  expect(() => readBoard('RE-..')).toThrow('The ruby at row 1, column 1 has nothing under it.');
  expect(() => solve({ board: 'RE-ER-RE', swaps: 0 })).toThrow('from 1 to 200');
  expect(() => generate({ size: 5, seed: 1 })).toThrow('from 6 to 144');
});
