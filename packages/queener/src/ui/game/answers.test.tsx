import { isDailySolved, resultOf } from '@parlour/play/storage';
import { cellNames, chooseFromMenu, press, spoken } from '@parlour/ui/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { hear, holding, open, pressOn, TWO_WAYS } from '../testing/page.ts';

const ANSWER = [0, 7, 14, 16, 23];
const queensSeen = () => [...cellNames().keys()].filter((index) => holding(index) === 'queen');

async function expectVerdict(words) {
  await chooseFromMenu('Am I right so far?');
  await hear(words);
}

test('“Am I right so far?” judges queens and Xs, names no cell, and counts as help', async () => {
  await open();
  press('v');
  pressOn('q', 0);
  await expectVerdict(/^Yes: every mark so far is right\.$/);
  pressOn('x', 7);
  await expectVerdict(/^No: at least one of your marks is wrong\.$/);
  expect(cellNames().join()).not.toMatch(/hint|wrong/);
  pressOn('q', ...ANSWER.slice(1));
  expect(resultOf('queener', 'level:garden-gate').assisted).toBe(true);
});

test.each([1, 2])('it takes either of two solutions as right: cell %i', async (queen) => {
  await open(`?board=${TWO_WAYS}`);
  press('v');
  pressOn('q', queen);
  await expectVerdict(/^Yes/);
  expect(holding(queen)).toBe('queen');
});

test('neither is in Classic’s menu', async () => {
  await open();
  await userEvent.click(screen.getByRole('button', { name: 'Menu' }));
  await screen.findByRole('button', { name: 'Letters' });
  expect(screen.queryByRole('button', { name: /Am I right|Show the answer/ })).toBeNull();
});

test('“Show the answer” ends the board unsolved, for good, and a later win counts as helped', async () => {
  await open();
  press('v');
  pressOn('q', 1);
  await chooseFromMenu('Show the answer');
  expect(spoken()).toMatch('Its queens: row 1, column 1; row 2, column 3;');
  await open();
  for (const key of ['u', 'v', 'x']) {
    press(key);
    expect(spoken()).toMatch('The answer is on show.');
  }
  expect(screen.getByRole('heading', { name: 'The answer' })).toBeInTheDocument();
  expect([queensSeen(), resultOf('queener', 'level:garden-gate')]).toEqual([ANSWER, undefined]);
  press('r');
  expect(queensSeen()).toEqual([]);
  pressOn('q', ...ANSWER);
  expect(resultOf('queener', 'level:garden-gate').assisted).toBe(true);
});

test('a daily that is given up untouched is not solved, and stays given up', async () => {
  await open('?daily=2026-01-05');
  press('v');
  await chooseFromMenu('Show the answer');
  await open('?daily=2026-01-05');
  expect([queensSeen().length, isDailySolved('queener', '2026-01-05')]).toEqual([7, false]);
  expect(screen.queryByRole('button', { name: 'Copy result' })).toBeNull();
});
