import { writeText } from '@parlour/play/shelf';
import { placeOf } from '@parlour/play/storage';
import { openGame, press, spoken } from '@parlour/ui/testing';
import { act, cleanup, render, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { catalogue, withCards } from './catalogue.ts';
import HomePage from './home/HomePage.tsx';

const game = catalogue.find(({ id }) => id === 'weathervane');
const { default: Page } = await game.pages[0].load();
const [first, second] = Object.entries((await game.levels()).LEVEL_NAMES).map(([id, name]) => ({ id, name }));
const goTo = (query) => act(async () => history.pushState(null, '', `/weathervane${query}`));
const message = () => document.querySelector('.game-message').textContent.trim();

test.each([
  ['a level from Commands', `?level=${second.id}`, second.name],
  ['a daily', '?daily=2026-01-05', 'Daily, '],
])('%s is named on coming to it from another puzzle, whose message goes', async (_, query, name) => {
  await openGame(Page, '/weathervane');
  press('Enter');
  await goTo(query);
  await waitFor(() => expect(spoken().slice(0, name.length)).toBe(name));
  expect(message()).toBe(spoken());
});

test('so is the puzzle that another tab has gone to', async () => {
  await openGame(Page, '/weathervane');
  press('Enter', 'n', 'Enter');
  const { spec, read } = placeOf('weathervane');
  const text = JSON.stringify({ version: spec.version, data: { ...read(), at: 0 } });
  act(() => writeText(spec.key, text, { origin: 'elsewhere' }));
  expect(message()).toMatch(new RegExp(`^${first.name}, 3 vanes.* Carrying on`));
});

test('Home says Continue for a level that was begun, though another was looked at since', async () => {
  await openGame(Page, '/weathervane');
  press('Enter', 'n');
  cleanup();
  await withCards(Promise.resolve());
  render(<HomePage />);
  expect(screen.getByRole('button', { name: 'Continue Weathervane' })).toBeVisible();
});
