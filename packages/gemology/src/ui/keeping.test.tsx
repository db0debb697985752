import { chooseFromLevels, press, spoken, stats } from '@parlour/ui/testing';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { cell, click, openTable, shift, table, type } from './testing/page.tsx';

const subtitle = () => document.querySelector('header bdi').textContent;
const frame = () => {
  const { style } = document.querySelector('.sorting-table');
  return ['--top', '--left', '--rows', '--columns'].map((name) => Number(style.getPropertyValue(name)));
};

test('a table begun is as it was after another, and choosing it while on it changes nothing', async () => {
  await openTable();
  press(shift('Right'));
  await chooseFromLevels(/Landslip/);
  expect(table()).toBe('.OO-DODD');
  await chooseFromLevels(/First Facet/);
  await chooseFromLevels(/First Facet/);
  expect([table(), stats()[0]]).toEqual(['RE-ER-ER', 'Swaps: 1 of 3']);
});

test('Another keeps the size and difficulty, after a reload too', async () => {
  await openTable();
  press('l');
  await screen.findByLabelText('Gems');
  type('Gems', '9');
  type('Difficulty', 'hard');
  type(/^Seed/, 'lode');
  await act(async () => click('New puzzle'));
  await waitFor(() => expect(subtitle()).toBe('Endless, hard, seed lode'));
  await openTable();
  await act(async () => press('n'));
  await waitFor(() => expect(subtitle()).toMatch(/^Endless, hard, seed (?!lode)/));
  expect(stats()[1]).toBe('Gems: 9');
});

test('the frame holds the gems and a row over them, and opens to follow the cursor', async () => {
  await openTable('?board=.RE-.ER-.RE');
  expect(frame()).toEqual([4, 1, 4, 2]);
  press('ArrowRight', 'ArrowRight', 'Home');
  expect(frame()).toEqual([4, 0, 4, 4]);
});

test.each([
  ['its woodwork', () => document.querySelector('.table-top')],
  ['an empty slot', () => cell(5, 1)],
])('clicking the table on %s offers Reset, and resets nothing by itself', async (_, spot) => {
  await openTable();
  press(shift('Right'));
  fireEvent.click(spot());
  expect([spoken(), table()]).toEqual([expect.stringMatching(/^Reset the table\?/), 'RE-ER-ER']);
  click('Reset the table');
  expect([table(), screen.queryByRole('button', { name: 'Reset the table' })]).toEqual(['RE-ER-RE', null]);
  fireEvent.click(spot());
  fireEvent.click(cell(8, 1));
  expect(screen.queryByRole('button', { name: 'Reset the table' })).toBeNull();
});
