import { cellNames, cursorName, openGame, playAtRandom, press, spoken } from '@parlour/ui/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { LEVELS } from '../../content/levels.ts';
import { formatBoard } from '../../rules/board.ts';
import { readBoard } from '../../rules/reader/read.ts';
import { myBoards } from '../library/myBoards.tsx';
import { hear, holding, pressOn, TWO_WAYS, UNSOLVABLE } from '../testing/page.ts';
import QueenerEditorPage from './QueenerEditorPage.tsx';

const open = (board) => openGame(QueenerEditorPage, `/queener/editor${board ? `?board=${board}` : ''}`);
const verdictIs = (words) =>
  waitFor(() => expect(screen.getByRole('region', { name: 'Verdict' })).toHaveTextContent(words));
const click = async (name) =>
  userEvent.click(await within(screen.getByRole('dialog')).findByRole('button', { name }));

test('opens blank, and says what is left to do', async () => {
  await open();
  await verdictIs('A blank board');
  press(' ', 'b', 'ArrowRight', { key: 'ArrowDown', shiftKey: true });
  expect(cursorName()).toBe('Row 2, column 2, region B');
  await verdictIs('46 cells to paint, 5 regions to add.');
  press('p');
  expect(spoken()).toBe('Unfinished. 46 cells to paint, 5 regions to add.');
});

test('the verdict follows each change, and shows where two solutions differ', async () => {
  await open('AABB-AABB-CCDD-CC..');
  press('[');
  pressOn('f', 15);
  await verdictIs('Several solutions');
  expect(holding(1)).toBe('');
  press('h');
  expect([holding(1), holding(2)].toSorted()).toEqual(['queen in solution 1', 'queen in solution 2']);
  press('v');
  expect(spoken()).toMatch(/One has queens on row 1, column \d; row 2.* Another has them on row 1/);
  press('b');
  pressOn(' ', 2);
  await verdictIs('One solution');
  press('u');
  await verdictIs('Several solutions');
});

test('grades a board, and will not play one with no solution', async () => {
  await open(LEVELS.find(({ difficulty }) => difficulty === 'hard').board);
  await verdictIs('Difficulty: Hard.');
  await open(UNSOLVABLE);
  await verdictIs('No solution');
  press('p');
  expect([spoken(), location.pathname]).toEqual([
    'No solution. The queens cannot all be placed.',
    '/queener/editor',
  ]);
});

test('a kept board’s name stays text, and a deleted board can be put back', async () => {
  const kept = { name: '<b>Mine</b>', board: 'AABB-AABB-CCDD-CC..' };
  await open(kept.board);
  press('k');
  await userEvent.type(screen.getByLabelText('Name'), `${kept.name}{Enter}`);
  press('l');
  await click(`Delete ${kept.name}`);
  expect(myBoards.kept.read().map(({ sheet }) => sheet)).toEqual([]);
  await click(`Put back ${kept.name}`);
  expect(myBoards.kept.read().map(({ sheet }) => sheet)).toMatchObject([kept]);
});

test('a refused import keeps its text, and every export reads back as the same board', async () => {
  await open();
  press('i');
  const field = await screen.findByRole('textbox');
  await userEvent.type(field, 'wwWW{Enter}wwWW{Enter}aabb{Enter}aab');
  await click('Import');
  expect(await screen.findByRole('alert')).toHaveTextContent('Row 4 has 3 cells, the others 4.');
  await userEvent.type(field, 'b');
  await click('Import');
  await hear('Several solutions');
  press('e');
  const exported = (await screen.findAllByRole('textbox')).map(({ value }) => formatBoard(readBoard(value)));
  expect(exported).toEqual([TWO_WAYS, TWO_WAYS, TWO_WAYS]);
});

test('random keys: a reload shows what was live', async () => {
  await open();
  // Without the key for another region the board is never finished, so nothing waits on the solver.
  const keys = [
    'ArrowUp',
    'ArrowDown',
    'ArrowLeft',
    'ArrowRight',
    { key: 'ArrowRight', shiftKey: true },
    ...'    ffxtuuyrnjago',
  ];
  const seen = new Set();
  for await (const { live, reloaded } of playAtRandom(QueenerEditorPage, {
    keys,
    presses: 300,
    reloadEvery: 30,
    look: cellNames,
  })) {
    expect(reloaded).toEqual(live);
    if (live.some((name) => name.includes('region A'))) seen.add(String(live));
  }
  expect(seen.size).toBeGreaterThan(3);
});

test('a two-star board with no solution is not told to shrink its regions', async () => {
  await open('2*AAABBBCC-AAABBCCC-AAABBDDC-EEEBEDDD-FEEEEGGD-FEEEGGGG-FFFEHHGG-FFHHHHHH');
  await verdictIs('No solution');
  press('q');
  expect(spoken()).toContain('A board with stars needs a solution first.');
});
