import { progressOf } from '@parlour/play/storage';
import { openGame, press, spoken, stats, storedTexts } from '@parlour/ui/testing';
import { cleanup, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import QueenerPage from '../game/QueenerPage.tsx';
import { holding, pressOn, wait } from '../testing/page.ts';
import ReviewPage from './ReviewPage.tsx';

const ANSWER = [0, 7, 14, 16, 23];
const REVIEW = { key: 'R', shiftKey: true };

test('a win is stepped through, with the deduction that was waiting at its pause and its mistake', async () => {
  await openGame(QueenerPage, '/queener');
  wait(40);
  pressOn('x', 19);
  wait(2);
  pressOn('q', 1, ...ANSWER);
  press(REVIEW);
  const saved = storedTexts();
  await openGame(ReviewPage);
  expect(
    screen.getByText('7 moves, 1 long pause and 1 mistake. Most time went on: Confined, 0:42.'),
  ).toBeVisible();
  expect(screen.getByRole('link', { name: 'Confined' })).toHaveAttribute(
    'href',
    '/queener/lessons?lesson=confined',
  );
  press('n');
  expect(spoken()).toMatch(
    'A pause of 0:40 came next. Waiting: Confined. The queen of region C must be in column 5',
  );
  expect([19, 1].map(holding)).toEqual(['empty, hinted X', 'empty']);
  press('n');
  expect(spoken()).toMatch('A mistake came next: wrong queen on row 1, column 2. Waiting: Confined.');
  press(' ', ' ');
  expect([stats(), ...[0, 1, 7].map(holding)]).toEqual([
    ['Move: 3 of 7', 'Time: 0:42'],
    'queen',
    'wrong',
    'empty',
  ]);
  press('u', 'u', 'u', 'u');
  expect([spoken(), holding(1)]).toEqual(['This is the start of the game.', 'empty']);
  expect(storedTexts()).toEqual(saved);
});

test('a game in play has no review, and that of a lost one counts as help', async () => {
  await openGame(QueenerPage, '/queener');
  press('x', REVIEW);
  expect(spoken()).toBe('A game can be reviewed once it is over.');
  pressOn('q', 1, 2, 3);
  cleanup();
  history.replaceState(null, '', '/queener/review?game=level:garden-gate');
  render(<ReviewPage />);
  expect(await screen.findByText(/no finished game to review/)).toBeVisible();
  await openGame(QueenerPage, '/queener');
  press(REVIEW);
  await openGame(ReviewPage);
  expect(screen.getByText('4 moves, 0 long pauses and 4 mistakes.')).toBeVisible();
  await openGame(QueenerPage, '/queener');
  press('r');
  pressOn('q', ...ANSWER);
  expect(progressOf('queener').read()['level:garden-gate'].assisted).toBe(true);
});
