import { currentRound } from '@parlour/play';
import { placeOf, slotAt } from '@parlour/play/storage';
import { openGame, press, reload } from '@parlour/ui/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';
import { padCodes } from '../content/pads.ts';
import { referee, sequenceOf } from '../rules/index.ts';
import FredPage from '../ui/FredPage.tsx';
import { saves } from '../ui/records.ts';
import { play } from './games.ts';

beforeEach(async () => {
  // So that a setting changed before the page opens is still there when it has.
  await reload();
  vi.useFakeTimers({
    toFake: ['requestAnimationFrame', 'cancelAnimationFrame', 'setTimeout', 'clearTimeout'],
  });
  // Testing Library moves a fake clock on only under this name.
  vi.stubGlobal('jest', { advanceTimersByTime: vi.advanceTimersByTime });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

export const openFred = (address?: string) => openGame(FredPage, address);

export const challenge = (board: string) => `/fred?board=${board}`;

export const wait = (ms: number) => act(() => void vi.advanceTimersByTime(ms));

/** Lets Fred finish whatever he is playing. */
export function finish() {
  while (vi.getTimerCount() > 0) wait(2000);
}

/** Presses physical keys by the letter that QWERTY has there. */
export function type(letters: string) {
  press(
    ...Array.from(letters, (key) => ({
      key,
      code: `${/\d/.test(key) ? 'Digit' : 'Key'}${key.toUpperCase()}`,
    })),
  );
}

export const click = (name: string | RegExp) => fireEvent.click(screen.getByRole('button', { name }));

export function toggle(name: string) {
  click('Menu');
  fireEvent.click(screen.getByLabelText(name));
  click('Close');
}

const texts = (selector: string) => [...document.querySelectorAll(selector)].map((node) => node.textContent);

export const turn = () => texts('.fred-turn')[0];
export const figures = () => texts('.fred-figures p').join(', ');
export const pads = () => texts('[data-pad]');
export const lit = () => texts('[data-lit=true]');
export const ranking = () => texts('[aria-label=Ranking] li');

/** The key that presses the pad Fred wants next, found by peeking at the save. */
export function rightKey(): string {
  const { setup, moves } = currentRound(saves.slot(slotAt(placeOf('fred').read())).read().timeline);
  const game = play(referee.start(setup), ...moves);
  const place = Math.max(0, game.layout.indexOf(sequenceOf(game)[game.turn.answered]));
  return padCodes(setup.level)[place].at(-1).toLowerCase();
}
