import { cursorName, press, spoken, stats, storedText, storedTexts } from '@parlour/ui/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  challenge,
  click,
  figures,
  finish,
  lit,
  openFred,
  pads,
  ranking,
  rightKey,
  toggle,
  turn,
  type,
  wait,
} from '../testing/page.tsx';
import { NO_UNDO } from './words.ts';

/** Blue, blue, red, yellow, green, red: the keys A A Q S W Q. */
const LINK = challenge('classic-easy-1-2-220310');

async function begin(address = LINK) {
  await openFred(address);
  press('Enter');
  finish();
}

function answer(...rounds: string[]) {
  for (const keys of rounds) {
    type(keys);
    finish();
  }
}

function setHidden(hidden: boolean) {
  const spy = vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  onTestFinished(() => spy.mockRestore());
  fireEvent(document, new Event('visibilitychange'));
}

test('choosing a level redraws the toy at once', async () => {
  await openFred('/fred');
  expect(pads()).toEqual(['red', 'green', 'blue', 'yellow']);
  click('Medium');
  expect(pads()).toHaveLength(9);
  click('Hard');
  expect(screen.getByRole('button', { name: 'Lilac' })).toHaveAccessibleDescription('arrow, key V');
});

test('undo takes back a reset or a change of level, and never a press', async () => {
  await begin('/fred');
  answer(rightKey());
  type(rightKey());
  const before = figures();
  press('u');
  expect([spoken(), figures()]).toEqual([NO_UNDO, before]);
  press('r');
  click('Medium');
  await openFred();
  press('u');
  expect([pads().length, turn()]).toEqual([4, 'Press Play']);
  press('u');
  expect(spoken()).toContain(
    'Undone. Classic, easy. Paused. Press Play, and Fred will play the sequence again.',
  );
  expect([pads().length, figures()]).toEqual([4, before]);
  press('u');
  expect([spoken(), figures()]).toEqual([NO_UNDO, before]);
});

test('a pad can be tried before the game, which saves nothing', async () => {
  await openFred('/fred');
  type('w');
  expect([lit(), turn(), storedTexts()]).toEqual([['green'], 'Press Play', {}]);
});

test('Fred lights a pad, takes no presses meanwhile, then hands over', async () => {
  await openFred(LINK);
  press('Enter');
  wait(800);
  type('w');
  expect([lit(), turn(), spoken()]).toEqual([['blue'], 'Fred’s turn', 'Wait for Fred.']);
  finish();
  expect([turn(), spoken(), figures()]).toEqual([
    'Your turn',
    'Your turn.',
    'Length: 1, Cheats: 3, Lives: 1',
  ]);
});

test('presses that arrive before the page can redraw all count', async () => {
  await begin();
  answer('a', 'aa', 'aaq');
  act(() => type('aaqs'));
  expect(figures()).toContain('Length: 5');
});

test('arrows and Enter press pads, and a pointer presses once', async () => {
  await begin();
  press('ArrowDown');
  expect(cursorName()).toBe('Blue');
  press('Enter');
  finish();
  const blue = screen.getByRole('button', { name: 'Blue' });
  fireEvent.pointerDown(blue, { button: 0 });
  fireEvent.click(blue);
  expect(spoken()).toContain('Blue, 1 of 2');
  fireEvent.click(blue);
  expect(figures()).toContain('Length: 3');
});

test('keys go by place on AZERTY, and the pads learn what is printed there', async () => {
  await begin();
  press({ key: 'q', code: 'KeyA' });
  expect(figures()).toContain('Length: 2');
  expect(screen.getByRole('button', { name: 'Blue' })).toHaveAccessibleDescription('square, key Q');
});

test('a lost challenge gives its verdict, sets no record, and starts over on the same tune', async () => {
  await begin();
  answer('a', 'aa', 'aaq');
  type('w');
  press('Enter');
  expect(turn()).toBe('Game Over: score\u00a03');
  expect(spoken()).toBe('It was blue. Game over. You repeated 3 steps, beating your friend’s 2.');
  expect(storedText('fred:progress')).toBeNull();
  finish();
  press('Enter');
  wait(800);
  expect(lit()).toEqual(['blue']);
});

test('a hidden tab goes dark, and replays on return for nothing', async () => {
  await begin();
  answer('a');
  type('a');
  setHidden(true);
  wait(60_000);
  expect([lit(), turn()]).toEqual([[], 'Paused']);
  setHidden(false);
  wait(800);
  expect([lit(), figures()]).toEqual([['blue'], 'Length: 2, Cheats: 3, Lives: 1']);
});

test('help pauses a sequence, and it is then played again for nothing', async () => {
  await begin();
  type('a');
  press('?');
  await act(() => vi.dynamicImportSettled());
  wait(60_000);
  expect([lit(), turn()]).toEqual([[], 'Paused']);
  click('Close');
  press('Enter');
  wait(800);
  expect([lit(), figures()]).toEqual([['blue'], 'Length: 2, Cheats: 3, Lives: 1']);
});

test('a best is kept for its mode and level, even if the game is then reset', async () => {
  await begin('/fred');
  answer(rightKey());
  press('Backspace');
  expect([stats(), figures()]).toEqual([['Best: 1'], 'Length: 0, Cheats: 3, Lives: 1']);
  click('Insane');
  expect(stats()).toEqual(['Best: 0']);
});

test('three lives apply at once before a game, and to the next one during it', async () => {
  await openFred('/fred');
  toggle('Three lives');
  press('Enter');
  finish();
  click('Menu');
  fireEvent.click(screen.getByLabelText('Three lives'));
  expect([figures(), spoken()]).toEqual([
    'Length: 1, Cheats: 3, Lives: 3',
    'Three lives: off. That will apply from the next game.',
  ]);
});

test('players are named as text, and two alike are refused', async () => {
  await openFred('/fred');
  click('Duel');
  click('Players');
  const name = async (seat, value) =>
    fireEvent.change(await screen.findByLabelText(`Player ${seat}`), { target: { value } });
  await name(1, ' <b>Ann</b> ');
  await name(2, '<B>ANN</B>');
  click('Save players');
  expect(screen.getByRole('alert')).toHaveTextContent('Two players are called <B>ANN</B>');
  await name(2, 'Bo');
  click('Save players');
  press('Enter');
  type('qqww');
  expect(turn()).toBe('Game Over: Bo wins');
  expect(ranking()).toEqual(['1 Bo repeated 1', '2 <b>Ann</b> repeated 0']);
});

test('a bad link names its cause and leaves the game in progress alone', async () => {
  await begin('/fred');
  const saved = storedTexts();
  await openFred(challenge('classic-easy-1-0-0129'));
  expect(screen.getByRole('alert')).toHaveTextContent('step 4 is not one of the 4 pads');
  expect([turn(), storedTexts()]).toEqual(['Paused', saved]);
});
