import { describe, expect, it } from 'vitest';
import { byDifficulty, gradeOf } from '../../bench/difficulty.ts';
import { puzzle } from '../game.ts';
import { gemsOf, parseBoard } from '../rules/board.ts';
import { checkSolution } from '../rules/faults.ts';
import { canonicalBoard, seatTable } from '../rules/seating.ts';
import { LEVEL_NAMES } from '../words/levels.ts';
import { TABLES } from './tables.ts';

describe('the named tables', () => {
  it.each(TABLES)('$id is cleared within its allowance, trimmed or seated', (table) => {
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
    expect(TABLES[0]).toBe(puzzle.first);
    expect(puzzle.first.solution).toHaveLength(1);
    expect(gemsOf(parseBoard(TABLES.at(-1).board))).toHaveLength(64);
    expect(Object.keys(LEVEL_NAMES)).toEqual(TABLES.map(({ id }) => id));
    expect(new Set(Object.values(LEVEL_NAMES)).size).toBe(TABLES.length);
    for (const field of ['id', 'board']) {
      expect(new Set(TABLES.map((table) => table[field])).size).toBe(TABLES.length);
    }
  });
});
