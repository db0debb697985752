import { openGame, press, spoken } from '@parlour/ui/testing';
import { act, waitFor } from '@testing-library/react';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import QueenerPage from '../game/QueenerPage.tsx';

// The game's clock ticks only when a test says so. Other intervals, which `waitFor` needs, run as usual.
const [realSetInterval, realClearInterval] = [setInterval, clearInterval];
let tick;
let now;
beforeEach(() => {
  now = vi.spyOn(performance, 'now').mockReturnValue(0);
  vi.stubGlobal('setInterval', (run, ms) => (ms === 1000 ? (tick = run) : realSetInterval(run, ms)));
  vi.stubGlobal('clearInterval', (timer) => {
    if (typeof timer !== 'function') realClearInterval(timer);
    else if (timer === tick) tick = () => {};
  });
});
afterEach(() => {
  vi.unstubAllGlobals();
  now.mockRestore();
});

export async function open(query = '') {
  await openGame(QueenerPage, `/queener${query}`);
  await act(async () => {});
}

export function wait(seconds) {
  for (let second = 0; second < seconds; second++) act(tick);
}

/** Lets less time pass than it takes the clock to tick. */
export const glance = (ms) => void now.mockReturnValue(performance.now() + ms);

/** Queens on 1, 7, 8 and 14, or on 2, 4, 11 and 13. */
export const TWO_WAYS = 'AABB-AABB-CCDD-CCDD';
export const UNSOLVABLE = 'ABCC-CCCC-CCDD-DDDD';

export const cell = (index) => document.getElementById(`cell-${index}`);

/** What a cell's name says that it holds. */
export const holding = (index) => cell(index).getAttribute('aria-label').split(', ').slice(3).join(', ');

/** Goes to each cell by the arrow keys, and presses a key there. */
export function pressOn(key, ...cells) {
  const size = document.querySelectorAll('[role=row]').length;
  for (const index of cells) {
    const down = Array(Math.floor(index / size)).fill('ArrowDown');
    press({ key: 'Home', ctrlKey: true }, ...down, ...Array(index % size).fill('ArrowRight'), key);
  }
}

export const hear = (words) => waitFor(() => expect(spoken()).toMatch(words));

export const store = (key, text) => localStorage.setItem(`parlour:queener:${key}`, text);
