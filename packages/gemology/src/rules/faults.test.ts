import { explained } from '@parlour/play/words';
import { InputError } from '@parlour/play';
import { describe, expect, it } from 'vitest';
import { checkSolution } from './faults.ts';
import type { Swap } from './moves.ts';
import { explain } from '../words/faults.ts';

const win: Swap = [1, 0, 1, 1];
const idle: Swap = [0, 0, 0, 1];

describe('checkSolution', () => {
  it('accepts swaps that clear the table, counted on the board as written', () => {
    expect(() => checkSolution({ board: 'RE-ER-RE', swaps: 1 }, [win])).not.toThrow();
    expect(() => checkSolution({ board: '...-.re-.er-.re', swaps: 5 }, [[2, 2, 2, 1]])).not.toThrow();
  });

  it.each<[string, number, Swap[], string]>([
    ['RE-ER-RE', 1, [], 'does not clear the table: 6 gems left'],
    ['RE-ER-RE', 2, [idle, idle, win], 'takes 3 swaps, but the allowance is 2'],
    ['RE-ER-RE', 2, [win, win], 'Swap 2 of the solution is refused. The table is already clear.'],
    ['RE-ER-RE', 2, [[6, 0, 6, 1]], 'off the table'],
    ['RE-ER-RE', 2, [[0.5, 0, 1.5, 0]], 'off the table'],
    ['RE-ER-RE', 2, [[0, 0, 1, 1]], 'Only neighbours'],
    ['RE-ER-RE', 0, [], 'from 1 to 200'],
    ['RE-ER-RE', 201, [win], 'from 1 to 200'],
    ['RE-ER-RE-..', 1, [win], 'ruby at row 3, column 1 has nothing under it'],
    ['RE-RE-RE', 1, [win], 'already matched'],
    ['RE-ER-RT', 1, [win], 'only 2 emeralds'],
    ['..-..', 1, [], 'The table is empty'],
    ['RE-EX-RE', 1, [win], '"X" at row 2, column 2 is not a gem'],
  ])('refuses %s in %i with %j', (board, swaps, solution, cause) => {
    const check = () => explained(explain, () => checkSolution({ board, swaps }, solution));
    expect(check).toThrow(InputError);
    expect(check).toThrow(cause);
  });
});
