import { replay } from '@parlour/play';
import { describe, expect, test } from 'vitest';
import { worded } from '../../testing/refusals.ts';
import { findFault, solveForPlay } from '../analyse.ts';
import { parseBoard } from '../board.ts';
import { queenCells } from '../geometry.ts';
import { everySolution } from '../testing/boards.ts';
import { groundOf, quarrelsAmong } from './clashes.ts';
import { fitAtSight, isWon } from './game.ts';
import { barTo, freshLedger, heartsLeft, carry, ledgerForRestart, phaseOf, wrongCells } from './ledger.ts';
import { rules } from './moves.ts';

const SINGLE = 'AAABC-AABBC-DDDEC-DDDEE-DDDEE';
const ANSWER = [0, 7, 14, 16, 23];
/** Queens on 1, 7, 8 and 14, or on 2, 4, 11 and 13. */
const DOUBLE = 'AABB-AABB-CCDD-CCDD';

const setupOf = (text, mode) => ({ ...solveForPlay(parseBoard(text)), mode });
const move = (type, ...cells) => ({ type, cells });
const after = (text, mode, ...moves) => replay(rules, setupOf(text, mode), moves);
const ledgerWith = (...cells) => ({ ...freshLedger(), faults: cells.map((cell) => ({ cell, beside: [] })) });

describe('moves', () => {
  test('mark and clear cells without changing the state that they are given', () => {
    const start = after(SINGLE, 'classic').state;
    const { state } = rules.apply(start, move('cross', 1, 2));
    expect(rules.apply(state, move('clear', 1)).state.marks.slice(0, 3)).toEqual(['empty', 'empty', 'cross']);
    expect(new Set(start.marks)).toEqual(new Set(['empty']));
  });

  test.each([
    ['classic', move('cross', 25), 'off-board'],
    ['classic', move('cross'), 'off-board'],
    ['classic', move('cross', 1), 'crossed'],
    ['classic', move('clear', 2), 'blank'],
    ['classic', move('clear', 0), 'queen-stays'],
    ['classic', move('queen', 8), 'misplaced'],
    ['relaxed', move('cross', 0), 'queen-stays'],
    ['relaxed', move('miss', 8), 'unjudged'],
  ])('%s refuses %j', (mode, refused, reason) => {
    const { state } = after(SINGLE, mode, move('queen', 0), move('cross', 1));
    const outcome = rules.apply(state, refused);
    expect(outcome).toMatchObject({ ok: false, reason });
    expect(outcome.state).toBe(state);
  });

  test('marks from elsewhere replace those here, in Relaxed, and end any trial', () => {
    const lay = { ...move('lay', 0, 8), crosses: [3] };
    const { state } = after(SINGLE, 'classic', move('queen', 0), move('cross', 1), move('suppose', 14), lay);
    expect(state).toMatchObject({ mode: 'relaxed', trial: [], accepted: [0] });
    expect([0, 1, 3, 8, 14].map((cell) => state.marks[cell])).toEqual([
      'queen',
      'empty',
      'cross',
      'queen',
      'empty',
    ]);
    expect(rules.apply(state, { ...lay, crosses: [25] }).reason).toBe('off-board');
  });

  test('the last queen wins, and nothing can be played after her', () => {
    expect(isWon(after(SINGLE, 'classic', move('queen', ...ANSWER.slice(1))).state)).toBe(false);
    expect(after(SINGLE, 'classic', move('queen', ...ANSWER), move('cross', 1)).reason).toBe('won');
  });

  test('in Relaxed queens come and go, and a full board that breaks a rule is no win', () => {
    const full = after(SINGLE, 'relaxed', move('queen', 0, 7, 14, 16, 24));
    expect([full.ok, isWon(full.state)]).toEqual([true, false]);
    expect(
      isWon(
        after(SINGLE, 'relaxed', move('queen', 0, 7, 14, 16, 24), move('clear', 24), move('queen', 23)).state,
      ),
    ).toBe(true);
  });
});

test.each([
  [[0, 4], 'row', [0, 1, 2, 3, 4]],
  [[0, 20], 'column', [0, 5, 10, 15, 20]],
  [[2, 5], 'region', [0, 1, 2, 5, 6]],
  [[7, 13], 'touch', [7, 13]],
])('queens on %j break the %s rule', (queens, rule, ground) => {
  const board = parseBoard(SINGLE);
  const quarrels = quarrelsAmong(board, queens);
  expect(quarrels).toEqual([{ rule, queens }]);
  expect(groundOf(board, quarrels[0])).toEqual(ground);
});

describe('the ledger', () => {
  test('a cell costs one heart, and three end the game', () => {
    const { state } = after(SINGLE, 'classic');
    expect(heartsLeft(ledgerWith(1, 1, 2))).toBe(1);
    expect(barTo(state, ledgerWith(1), 1)).toBe('wrong');
    expect(barTo(state, ledgerWith(1), 2)).toBeUndefined();
    expect(phaseOf(state, ledgerWith(1, 2, 3))).toBe('lost');
    expect(phaseOf(after(SINGLE, 'relaxed').state, ledgerWith(1, 2, 3))).toBe('playing');
  });

  test('a restart keeps time and help until the board is won', () => {
    const spent = { ...ledgerWith(1), hinted: true, helped: true, seconds: 40 };
    expect(ledgerForRestart(after(SINGLE, 'classic').state, spent)).toEqual({
      faults: [],
      hinted: false,
      helped: true,
      seconds: 40,
      began: 40,
      slipped: true,
    });
    expect(ledgerForRestart(after(SINGLE, 'classic', move('queen', ...ANSWER)).state, spent)).toEqual(
      freshLedger(),
    );
  });

  test('undoing a restart keeps the worse of the two games', () => {
    const later = { ...ledgerWith(2, 3), hinted: true };
    expect(carry(ledgerWith(1), later)).toEqual(later);
    expect(heartsLeft(carry(later, ledgerWith(1)))).toBe(1);
  });
});

describe('with several solutions', () => {
  test('a queen is right exactly when some solution holds her with the one placed', () => {
    const text = 'AAABBB-AACBBB-DDCCEE-DDCCEE-DFFFEE-DFFFFE';
    const { state } = after(text, 'classic');
    const solutions = everySolution(state.board).map((one) => queenCells(state.board, one));
    expect(solutions.length).toBeGreaterThan(2);
    for (const placed of new Set(solutions.flat())) {
      for (const cell of state.marks.keys()) {
        const fits = solutions.some((queens) => queens.includes(placed) && queens.includes(cell));
        expect(findFault(state.board, [placed], cell) === null).toBe(fits);
        expect([fits, null]).toContain(fitAtSight(state, [placed, cell]));
      }
    }
  });

  test('a cell that was wrong beside a queen opens again when she goes; one in no solution does not', () => {
    const board = parseBoard(DOUBLE);
    const ledger = { ...freshLedger(), faults: [findFault(board, [1], 11), findFault(board, [1], 15)] };
    expect(wrongCells(after(DOUBLE, 'classic', move('queen', 1)).state, ledger)).toEqual([11, 15]);
    expect(wrongCells(after(DOUBLE, 'classic').state, ledger)).toEqual([15]);
  });
});

test('a board with no solution is named as such before play', () => {
  expect(worded(() => setupOf('ABCC-CCCC-CCDD-DDDD', 'classic'))).toThrow('This board has no solution.');
});
