import { expect, test } from 'vitest';
import { FIRST_LEVEL } from '../../content/first-level.ts';
import { puzzle } from '../../game.ts';
import { parseBoard } from '../board.ts';
import { cellsAttackedBy, cellsWhere, queenCells } from '../geometry.ts';
import { blame } from './blame.ts';

const board = parseBoard(FIRST_LEVEL.board);

test('a clash is blamed on the queen and the ground that they share', () => {
  expect(blame(board, [0], 3)).toMatchObject({
    reason: { kind: 'clash', other: 0, rule: 'row' },
    evidence: [0, 1, 2, 3, 4],
  });
});

test('every wrong queen on a sample of levels has evidence, and a plain dead end is all in her reach', async () => {
  const kinds = new Set();
  for (const level of (await puzzle.levels()).filter((_, at) => at % 12 === 0)) {
    const each = parseBoard(level.board);
    const right = queenCells(each, level.solution);
    for (const cell of cellsWhere(each, (other) => !right.includes(other))) {
      const { reason, evidence, cross, steps } = blame(each, right.slice(0, 1), cell);
      kinds.add(reason.kind);
      expect(evidence).not.toEqual([]);
      expect(cellsAttackedBy(each, cell)).toEqual(expect.arrayContaining(cross));
      expect(steps.at(-1)?.reason.kind).toBeOneOf(['dead-end', undefined]);
    }
  }
  expect([...kinds].sort()).toEqual(['clash', 'contradiction', 'cornered']);
});
