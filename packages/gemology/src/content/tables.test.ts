import { describe, expect, it } from 'vitest';
import { byDifficulty, gradeOf } from '../../bench/difficulty.ts';
import { gemsOf, parseBoard } from '../rules/board.ts';
import { checkSolution } from '../rules/faults.ts';
import { canonicalBoard, seatTable } from '../rules/seating.ts';
import { FIRST_TABLE } from './index.ts';
import { TABLES } from './tables.ts';

describe('the named tables', () => {
  it.each(TABLES)('$name is cleared within its allowance, trimmed or seated', (table) => {
    const seated = seatTable(table);
    expect(() => checkSolution(table, table.solution)).not.toThrow();
    expect(() => checkSolution(seated, seated.solution)).not.toThrow();
    expect(seated.board).toMatch(/^(.{8}-){7}.{8}$/);
    expect(table.board).toBe(canonicalBoard(table.board));
  });

  it('open with those that a bot can win, in the order of its wins, and then get harder to search', () => {
    const grades = TABLES.slice(0, 16).map(gradeOf);
    expect(grades.toSorted(byDifficulty)).toEqual(grades);
    expect([grades[5].wins, grades[15].wins]).toEqual([1, 0]);
  });

  it('run from one swap to a full table, with no repeats', () => {
    expect(TABLES.length).toBeGreaterThanOrEqual(30);
    expect(TABLES[0]).toBe(FIRST_TABLE);
    expect(FIRST_TABLE.solution).toHaveLength(1);
    expect(gemsOf(parseBoard(TABLES.at(-1).board))).toHaveLength(64);
    for (const field of ['id', 'name', 'board']) {
      expect(new Set(TABLES.map((table) => table[field])).size).toBe(TABLES.length);
    }
  });
});
