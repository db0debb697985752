import { addDays, InputError } from '@parlour/play';
import { describe, expect, it } from 'vitest';
import { gemsOf, parseBoard } from '../board.ts';
import { checkSolution } from '../faults.ts';
import { daily, generate as generateAsked } from '../../library.ts';
import { accountOf } from '../moves.ts';
import { DIFFICULTIES } from '../puzzle.ts';
import { generate, yieldsToGreed } from './generate.ts';

describe('generate', () => {
  it.each(DIFFICULTIES)(
    'makes %s tables of exactly the gems asked for, on 8×8 while they fit',
    (difficulty) => {
      for (const gems of [6, 7, 8, 9, 10, 11, 17, 24, 35, 48, 63, 64, 65, 100, 144]) {
        const table = generate({ gems, difficulty, seed: 1 });
        const board = parseBoard(table.board);
        checkSolution(table, table.solution);
        expect(gemsOf(board)).toHaveLength(gems);
        expect(Math.max(board.length, board[0].length) <= 8).toBe(gems <= 64);
      }
    },
  );

  it('follows its seed', () => {
    const boardFor = (seed) => generate({ gems: 24, difficulty: 'medium', seed }).board;
    expect(boardFor('a')).toBe(boardFor('a'));
    expect(new Set(Array.from({ length: 20 }, (_, seed) => boardFor(seed))).size).toBe(20);
  });

  it('needs no set-up swap on easy, and more than greed on hard', () => {
    for (let seed = 0; seed < 10; seed++) {
      const easy = generate({ gems: 20, difficulty: 'easy', seed });
      easy.solution.reduce((board, swap) => {
        const account = accountOf(board, swap);
        expect(account.waves).not.toEqual([]);
        return account.board;
      }, parseBoard(easy.board));
      expect(yieldsToGreed(parseBoard(generate({ gems: 20, difficulty: 'hard', seed }).board))).toBe(false);
    }
    expect(yieldsToGreed(parseBoard('RE-ER-RE'))).toBe(true);
  });

  it.each([5, 145, 12.5, NaN])('refuses %d gems', (gems) => {
    expect(() => generateAsked({ size: gems, difficulty: 'easy', seed: 1 })).toThrow(InputError);
  });
});

describe('daily', () => {
  it('grows harder from Monday to Sunday', () => {
    const week = Array.from({ length: 7 }, (_, day) => daily(addDays('2027-01-04', day)));
    expect(week.map(({ board, difficulty }) => `${gemsOf(parseBoard(board)).length} ${difficulty}`)).toEqual([
      '15 easy',
      '21 easy',
      '21 medium',
      '26 medium',
      '31 medium',
      '31 hard',
      '38 hard',
    ]);
  });

  // Players share and revisit these. If this fails, the generator has rewritten every past daily.
  it.each([
    ['2026-12-25', '...O...-...S...-..EQO..-.SOQRR.-RQTETQT-RQEQROT-QRSTOTO', 11],
    ['2026-12-28', '.....S-...EES-.EDEED-DDEDSE', 6],
    ['2027-01-03', '...EE...-.EEDDT..-QOORODR.-TTRODDTR-QQTTEEOT-QTRODERD', 15],
    ['2027-06-16', 'DDT....-TRRDD..-DDERTE.-DTDTTET', 9],
    ['2028-02-29', '.R....-.R..O.-QOODOQ-QDDODQ-DQRDQO', 9],
  ])('on %s is always the same', (day, board, swaps) => {
    expect(daily(day)).toMatchObject({ board, swaps });
  });
});
