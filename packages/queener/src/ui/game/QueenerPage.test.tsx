import { createRandom } from '@parlour/play';
import { progressOf } from '@parlour/play/storage';
import { changeSettings } from '@parlour/ui';
import {
  cellNames,
  cursorName,
  gameArea,
  press,
  spoken,
  stats,
  storedText,
  storedTexts,
} from '@parlour/ui/testing';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import { FIRST_LEVEL } from '../../content/first-level.ts';
import { LEVELS } from '../../content/levels.ts';
import { analyse } from '../../rules/analyse.ts';
import { parseBoard } from '../../rules/board.ts';
import { queenCells } from '../../rules/geometry.ts';
import { nameOf } from '../../words/levels.ts';
import { cell, hear, holding, open, pressOn, TWO_WAYS, UNSOLVABLE, wait } from '../testing/page.ts';
import { preferences } from './saves.ts';

const ANSWER = queenCells({ size: 5 }, FIRST_LEVEL.solution);
const WRONG = [...Array(25).keys()].filter((index) => !ANSWER.includes(index));
const hearts = () => stats()[0];
const shift = (key) => ({ key, shiftKey: true });

test('opens on the first level with the GameArea focused, and stores nothing yet', async () => {
  await open();
  wait(3);
  expect(gameArea()).toHaveFocus();
  expect(cursorName()).toBe('Row 1, column 1, region A, empty');
  expect(stats()).toEqual(['Hearts: 3', 'Time: 0:03']);
  expect(storedTexts()).toEqual({});
  expect(analyse(parseBoard(FIRST_LEVEL.board)).solutions).toEqual([FIRST_LEVEL.solution]);
});

describe('Classic', () => {
  test('the last queen is Victory, which is recorded and leads to the next level', async () => {
    await open();
    wait(7);
    pressOn('q', ...ANSWER);
    wait(5);
    expect(spoken()).toBe('Victory! 0:07, 3 hearts left.');
    expect(stats()[1]).toBe('Time: 0:07');
    expect(progressOf('queener').read()[`level:${FIRST_LEVEL.id}`]).toMatchObject({
      score: 7,
      perfect: true,
    });
    press('n', 'x');
    await hear('Crossed out row 1, column 1.');
    expect(screen.getByRole('banner')).toHaveTextContent(`${nameOf(LEVELS[1])},`);
  });

  test('a wrong queen costs one heart, which neither undo nor reload gives back', async () => {
    await open();
    pressOn('Enter', WRONG[0], WRONG[0]);
    expect(spoken()).toBe('That cell is already marked as wrong.');
    press('u');
    expect(spoken()).toMatch(/^Undone: wrong queen on .* The heart stays lost, and the cell stays marked\.$/);
    await open();
    expect([hearts(), holding(WRONG[0])]).toEqual(['Hearts: 2', 'wrong']);
  });

  test('nor does undoing a restart', async () => {
    await open();
    press('x', 'r');
    pressOn('q', WRONG[1]);
    press('u', 'u');
    expect([hearts(), holding(0)]).toEqual(['Hearts: 2', 'crossed out']);
  });

  test('a change of mode gives back neither a heart nor the hint', async () => {
    await open();
    press('h');
    await hear('Revealed.');
    pressOn('q', WRONG[0]);
    press('v', 'v');
    expect(spoken()).toMatch(/^Classic: 2 hearts, and no hint left\. You have placed 1 of 5/);
    expect([hearts(), holding(WRONG[0])]).toEqual(['Hearts: 2', 'wrong']);
    press('h');
    await hear('You have had this game’s hint.');
  });

  test('a lost game goes on in Relaxed, and returns to Classic only after a restart', async () => {
    await open();
    pressOn('q', ANSWER[0], ...WRONG.slice(0, 3));
    press('v', 'v');
    expect([spoken(), holding(ANSWER[0])]).toEqual([
      'No hearts are left for Classic. Restart first.',
      'queen',
    ]);
    press('r', 'v');
    expect(hearts()).toBe('Hearts: 3');
  });

  test('Game Over holds against undo, redo, hint and reload, until a restart', async () => {
    await open();
    pressOn('q', ...WRONG.slice(0, 3));
    expect(spoken()).toMatch(/Game Over\.$/);
    await open();
    pressOn('q', ANSWER[0]);
    press('u', 'y', 'h');
    await hear('The game is over.');
    expect([hearts(), holding(ANSWER[0])]).toEqual(['Hearts: 0', 'empty']);
    press('r');
    expect(hearts()).toBe('Hearts: 3');
    press('u', 'u');
    expect(screen.getByRole('heading', { name: 'Game Over' })).toBeInTheDocument();
  });

  test('the hint reveals one queen, once, and marks the win as helped', async () => {
    await open();
    press('h');
    await hear('Revealed.');
    expect(holding(ANSWER[0])).toBe('queen');
    press('u');
    await open();
    press('h');
    await hear('You have had this game’s hint.');
    pressOn('q', ...ANSWER);
    expect(progressOf('queener').read()[`level:${FIRST_LEVEL.id}`]).toMatchObject({
      assisted: true,
      perfect: false,
    });
  });

  test.each([[[1, 7, 8, 14]], [[2, 4, 11, 13]]])(
    'either of two solutions wins, typed without a pause: %j',
    async (queens) => {
      await open(`?board=${TWO_WAYS}`);
      pressOn('q', ...queens);
      await hear('Victory!');
      expect(hearts()).toBe('Hearts: 3');
    },
  );

  test('a queen of the other solution is wrong only while the first stands', async () => {
    await open(`?board=${TWO_WAYS}`);
    pressOn('q', 1, 11);
    await hear(/^A queen on row 3, column 4 would/);
    press('u', 'u', 'q', 'h');
    await hear('Revealed. Queen on row 1, column 3.');
    expect([hearts(), holding(11)]).toEqual(['Hearts: 2', 'queen']);
  });
});

describe('Relaxed', () => {
  test('speaks broken rules, and lets queens go', async () => {
    await open(`?board=${TWO_WAYS}`);
    press('v');
    pressOn('q', 0, 3);
    expect(spoken()).toBe('Queen on row 1, column 4. Row 1 has more than one queen.');
    expect(holding(0)).toBe('queen, breaks a rule');
    press('q');
    expect([stats()[0], holding(0)]).toEqual(['Queens: 1 of 4', 'queen']);
    pressOn('q', 6, 9);
    expect(spoken()).toMatch('The queen on row 2, column 3 touches the one on row 3, column 2.');
  });

  test('the coach shows a mistake, and mends it on a second press', async () => {
    await open();
    press('v');
    pressOn('x', ANSWER[1]);
    press('h');
    await hear(/covers a cell that you will need.* Hint again \(H\) applies it\./);
    expect(holding(ANSWER[1])).toBe('crossed out, hint’s target');
    press('h');
    await hear('Cleared');
    expect(holding(ANSWER[1])).toBe('empty');
  });

  test('the coach goes through a contradiction step by step, and applies only its conclusion', async () => {
    await open(`?board=${LEVELS.find(({ difficulty }) => difficulty === 'expert').board}`);
    press('v', 'o', 'h');
    await hear('Hint again');
    while (!spoken().includes('Show why')) {
      const last = spoken();
      press('h', 'h');
      await waitFor(() => expect(spoken() !== last && spoken()).toMatch('Hint again'));
    }
    const crosses = () => cellNames().filter((name) => name.includes('crossed out')).length;
    const before = crosses();
    press('e');
    await hear(/^Step 1 of \d+\. Suppose a queen/);
    expect(cursorName()).toMatch('hinted queen');
    press('e');
    await hear(/^Step 2 of/);
    press('h');
    await hear(/^Crossed out row/);
    expect([crosses(), cellNames().filter((name) => name.includes('hint'))]).toEqual([before + 1, []]);
  });

  test('a change of mode is one undo step, and takes off only the queens that Classic has not judged', async () => {
    await open();
    pressOn('q', ANSWER[0]);
    pressOn('x', WRONG[0]);
    press('v');
    pressOn('q', ANSWER[1]);
    const look = () => [stats()[0], ...[ANSWER[0], ANSWER[1], WRONG[0]].map(holding)];
    press('v');
    expect(spoken()).toMatch('1 queen from Relaxed came off');
    expect(look()).toEqual(['Hearts: 3', 'queen', 'empty', 'crossed out']);
    press('u');
    expect(look()).toEqual(['Queens: 2 of 5', 'queen', 'queen', 'crossed out']);
    press('u', 'u');
    expect(look()).toEqual(['Hearts: 3', 'queen', 'empty', 'crossed out']);
  });
});

test('a double click leaves no X, and is one undo step', async () => {
  await open();
  await userEvent.dblClick(cell(ANSWER[2]));
  expect(holding(ANSWER[2])).toBe('queen');
  press('u');
  expect(holding(ANSWER[2])).toBe('empty');
  press('u');
  expect(spoken()).toBe('Nothing to undo.');
});

test('Shift and an arrow paints, and automatic crosses go with their queen', async () => {
  await open();
  press('End', shift('ArrowDown'), shift('ArrowDown'), 'o');
  expect([4, 9, 14].map(holding)).toEqual(Array(3).fill('crossed out'));
  pressOn('q', ANSWER[0]);
  expect(holding(ANSWER[0] + 5)).toBe('ruled out');
  press('u');
  expect(holding(ANSWER[0] + 5)).toBe('empty');
});

test.each([
  [
    'a',
    'Row 1: column 1, region A, crossed out; column 2, region A, empty; columns 3 and 4, region B, empty.',
  ],
  ['c', 'Column 1: row 1, region A, crossed out; row 2, region A, empty; rows 3 and 4, region C, empty.'],
  ['g', 'Region A: 4 cells, no queen, 3 open: row 1, column 2; row 2, columns 1 and 2.'],
  [
    'b',
    'Regions to fill: A with 3 open, B with 4 open, C with 4 open and D with 4 open. Rows to fill: 1, 2, 3 and 4.',
  ],
  ['k', 'Region B: 4 cells'],
])('%s reads the board aloud', async (key, words) => {
  await open(`?board=${TWO_WAYS}`);
  press('x', key);
  await hear(words);
  expect(holding(0)).toBe('crossed out');
});

test('the whole board is read in runs, and brief speech puts a cell’s contents first', async () => {
  await open(`?board=${TWO_WAYS}`);
  pressOn('x', 0, 2, 3);
  pressOn('q', 1);
  await hear('Queen on');
  press(shift('W'));
  expect(spoken()).toMatch(/Row 1.+2 A, 2 B\. Crossed out: columns 1, 3 and 4\. Queen: column 2\..+Row 2/);
  act(() => changeSettings({ briefSpeech: true }));
  expect(cursorName()).toBe('Queen, A, 1 2');
});

test('the coach names to the ear each cell that it shows the eye', async () => {
  await open();
  press('v', 'h');
  await hear('That rules out 2 cells: the cell at row 4, column 5 and the cell at row 5, column 5.');
  expect([19, 24].map(holding)).toEqual(Array(2).fill('empty, hinted X'));
});

test('the clock pauses with the tab, outlasts a reload and can be hidden, all without a save', async () => {
  await open();
  press('x');
  const stored = () => storedText(`queener:puzzle:level:${FIRST_LEVEL.id}`);
  const saved = stored();
  expect(saved).toMatch('cross');
  wait(4);
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  wait(60);
  hidden.mockRestore();
  await open();
  expect(stats()[1]).toBe('Time: 0:04');
  expect(stored()).toBe(saved);
  press('t');
  expect(stats()).toEqual(['Hearts: 3']);
});

test.each([
  ['AABB-AAB-CCDD-CCDD', 'Row 2 has 3 cells, the others 4.'],
  [UNSOLVABLE, 'This board has no solution.'],
])('the link %s is refused by name over a playable board', async (board, cause) => {
  await open(`?board=${board}`);
  expect(screen.getByRole('alert')).toHaveTextContent(cause);
  expect([cellNames().length, storedTexts()]).toEqual([25, {}]);
});

test('a pasted board is played, and undo returns to the game before', async () => {
  await open();
  press('x');
  fireEvent.paste(gameArea(), {
    clipboardData: { files: [], getData: () => 'Mine\r\n1,1,2,2\r\n1,1,2,2\r\n3,3,4,4\r\n3,3,4,4' },
  });
  await hear('Custom board, 4×4, several solutions.');
  press('u');
  expect([cellNames().length, holding(0)]).toEqual([25, 'crossed out']);
});

test.each([
  ['the first level', ''],
  ['a board with two solutions', `?board=${TWO_WAYS}`],
])('random keys on %s: a reload shows what was live, and undo returns no heart', async (_, query) => {
  const arrows = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
  const keys = [
    ...arrows,
    ...arrows,
    ...arrows.map(shift),
    ...'xxxxqqqquuuuyyrvhheoakjf',
    'Backspace',
    shift('Enter'),
  ];
  const random = createRandom(query);
  const look = () => [stats(), cellNames().map((name) => name.replace(/, hint\S+ \w+$/, ''))];
  const letters = () => preferences.read().letters;
  const seen = new Set();

  // Keys take turns, so once this one has had its effect, so have all before it.
  async function settle() {
    const before = letters();
    press('p');
    await waitFor(() => expect(letters()).not.toBe(before));
  }

  await open(query);
  for (let burst = 1; burst <= 32; burst++) {
    // In one act, as if typed faster than the page can draw.
    act(() => press(...Array.from({ length: 40 }, () => random.pick(keys))));
    await settle();
    const before = hearts();
    seen.add(before.split(':')[0]);
    press({ key: 'u', repeat: true });
    expect([before, hearts()].some((text) => text.startsWith('Queens')) || hearts() === before).toBe(true);
    if (burst % 4 > 0) continue;
    const live = look();
    await open(query);
    expect(look()).toEqual(live);
  }
  expect(seen).toEqual(new Set(['Hearts', 'Queens']));
});
