import { replay } from '@parlour/play';
import { expect, test } from 'vitest';
import { TABLES } from '../content/tables.ts';
import { formatBoard } from '../rules/board.ts';
import { rules } from '../rules/puzzle.ts';
import { reasonedHint } from '../rules/solver/why.ts';
import { describeHint } from './hintWords.ts';

function wordedHint(setup, moves, known) {
  const hint = reasonedHint({ setup, moves, known });
  return { ...hint, ...describeHint(hint, replay(rules, setup, moves).state.board) };
}

const named = (id) => TABLES.find((table) => table.id === id);
const firstHint = (id) => wordedHint(named(id), [], named(id).solution);

test('a quiet swap is explained by the match that it sets up', () => {
  const { text, slides } = firstHint('quiet-move');
  expect(text).toMatch(
    /^Swap the ruby at row 1, column 1 with the diamond to the right\. It sets up .* for the next swap\./,
  );
  expect(slides.slice(-2).map(({ board }) => formatBoard(board))).toEqual(['DRR-RDD', 'RRR-DDD']);
  expect(slides.at(-1).cells).toHaveLength(6);
});

test('a tempting match is named with the kind that it would strand', () => {
  const { text, slides } = firstHint('high-five');
  expect(text).toMatch('It matches 3 quartzes and 5 sapphires, and clears the table.');
  expect(text).toMatch('The tempting match of 3 sapphires would strand 2 sapphires.');
  expect(slides.map(({ cells }) => cells.length)).toEqual([3, 2, 8]);
});

test('a hint to go back says what is stranded', () => {
  expect(wordedHint(named('high-five'), [[1, 1, 1, 2]]).text).toBe(
    'The table cannot be cleared from here. Only 2 sapphires left: too few for a line. Undo 1 move.',
  );
});

test('every swap of every named table’s solution either matches or is shown to set a match up', () => {
  for (const table of TABLES) {
    for (const at of table.solution.keys()) {
      expect(wordedHint(table, table.solution.slice(0, at), table.solution).text).toMatch(
        /It (matches \d|sets up \d)/,
      );
    }
  }
});
