import { createRandom } from '@parlour/play';
import { closeShelf, forgetNotices, openShelf, save, storedKeys } from '@parlour/play/storage';
import { versionsAt } from '@parlour/play/shelf';
import { act, cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach } from 'vitest';
import { preloadParts } from '../lazyPart.tsx';

export const gameArea = () => document.querySelector('[role=application]');

let device = 'test';

/** Closes the page and opens the player's records anew, taking in any that a test has put in localStorage. Another name is another device. */
export async function reload(on = device) {
  cleanup();
  await save();
  await openShelf((device = on));
}

afterEach(async () => {
  cleanup();
  await save();
  closeShelf();
  device = 'test';
  forgetNotices();
  history.replaceState(null, '');
});

/** Opens a page as a fresh load would. Calling it again is a reload. */
export async function openGame(Game, address = location.pathname + location.search) {
  await reload();
  // Or a test would race the dialogs' code.
  await preloadParts();
  history.replaceState(address === location.pathname + location.search ? history.state : null, '', address);
  const { rerender } = await act(async () => render(<Game />, { wrapper: StrictMode }));
  await screen.findByRole('application');
  // A board that arrived late may still have effects waiting, which a render runs first.
  rerender(<Game />);
}

/** Presses keys on the GameArea: `press('ArrowRight', 'Enter', { key: 'u', repeat: true })`. */
export function press(...keys) {
  for (const key of keys) fireEvent.keyDown(gameArea(), typeof key === 'string' ? { key } : key);
}

/** Opens Levels and picks the row of that name. */
export async function chooseFromLevels(name) {
  press('l');
  const row = await screen.findByRole('button', { name });
  await act(async () => fireEvent.click(row));
}

/** Opens the menu and presses the button of that name. */
export async function chooseFromMenu(name) {
  fireEvent.click(screen.getByRole('button', { name: 'Menu' }));
  const menu = within(screen.getByRole('dialog', { name: 'Menu' }));
  await act(async () => fireEvent.click(menu.getByRole('button', { name })));
}

/** What the live region last said. */
export const spoken = () => document.querySelector('[role=status]').textContent.trim();

export const stats = () => [...document.querySelectorAll('.stat')].map((stat) => stat.textContent);

export const cellNames = () =>
  [...document.querySelectorAll('[role=gridcell]')].map((cell) => cell.getAttribute('aria-label'));

export const cursorName = () =>
  document.getElementById(gameArea().getAttribute('aria-activedescendant')).getAttribute('aria-label');

/** Presses seeded random keys, and now and then yields `look()` from before and after a reload. */
export async function* playAtRandom(Game, { keys, presses, reloadEvery, look, seed = 1 }) {
  const random = createRandom(seed);
  for (let count = 1; count <= presses; count++) {
    press(random.pick(keys));
    if (count % reloadEvery > 0) continue;
    const live = look();
    await openGame(Game);
    yield { live, reloaded: look() };
  }
}

/** What is stored under a key, as JSON. */
export const storedText = (key) => versionsAt(key).at(-1)?.text ?? null;

/** Every record in memory, to see that nothing was stored or changed. */
export const storedTexts = () => Object.fromEntries(storedKeys().map((key) => [key, storedText(key)]));
