import { changeSettings } from '@parlour/ui';
import { gameArea, press, spoken, stats } from '@parlour/ui/testing';
import { cleanup, fireEvent, screen } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import {
  challenge,
  click,
  figures,
  finish,
  lit,
  openFred,
  rightKey,
  turn,
  type,
  wait,
} from '../testing/page.tsx';

const pad = (name: string) => screen.getByRole('button', { name });

function tap(name: string) {
  fireEvent.pointerDown(pad(name), { button: 0 });
  fireEvent.click(pad(name));
}

test('arriving says the table, the goal, and that T speaks the sequence', async () => {
  await openFred('/fred');
  expect(gameArea()).toHaveAccessibleDescription(
    /^Classic, easy.* Fred lights .*\bT\b\W+speak the sequence/i,
  );
});

test('the board reads as text, without giving the sequence away', async () => {
  await openFred(challenge('classic-easy-1-2-220310'));
  press('Enter');
  finish();
  press({ key: 'W', code: 'KeyW', shiftKey: true });
  expect(spoken()).toMatch(
    /^Row 1\W+Red on Q, green on W\W+Row 2\W+Blue on A, yellow on S\W+The game\W+Your turn\. Length 1, 0 pressed/,
  );
});

test('brief speech gives a pad its colour and key, and leaves out counts and remarks', async () => {
  changeSettings({ briefSpeech: true });
  await openFred(challenge('classic-easy-1-2-220310'));
  press('t', 'Enter');
  expect(spoken()).toBe('Here comes Fred. Length 1.');
  finish();
  type('a');
  finish();
  await Promise.resolve();
  type('a');
  expect(spoken()).toBe('Blue.');
  expect(pad('Blue')).toHaveAccessibleDescription('A');
});

test.each([
  ['Greek', ';', 'KeyQ', 'orange'],
  ['Hebrew', '/', 'KeyQ', 'orange'],
  ['Hebrew', "'", 'KeyW', 'purple'],
  ['Hindi', '\u094b', 'KeyA', 'white'],
  ['Thai', '\u0e33', 'KeyE', 'pink'],
  ['AZERTY', '&', 'Digit1', 'red'],
  ['Czech', '\u011b', 'Digit2', 'green'],
  ['Persian', '\u06f3', 'Digit3', 'blue'],
  ['Dvorak', 'p', 'KeyR', 'cyan'],
  ['Colemak', 't', 'KeyF', 'teal'],
  ['an input method', 'Process', 'KeyV', 'lilac'],
])('on %s, %s in the place of %s is the %s pad', async (_layout, key, code, colour) => {
  await openFred(challenge('classic-hard-1-0-0'));
  press({ key, code });
  expect(lit()).toEqual([colour]);
});

test('a key that prints a sign is named in words', async () => {
  await openFred('/fred');
  press({ key: "'", code: 'KeyW' });
  expect(pad('Green')).toHaveAccessibleDescription('triangle, key apostrophe');
});

test('a double tap on a duel’s new step is not the rival’s first press', async () => {
  await openFred('/fred');
  click('Duel');
  press('Enter');
  tap('Red');
  wait(400);
  tap('Green');
  tap('Red');
  expect([turn(), document.querySelectorAll('[data-done]').length]).toEqual(['Your turn, Player 2', 0]);
  finish();
  tap('Red');
  expect(turn()).toBe('Your turn to add, Player 2');
});

test('each of a team is told when a step is theirs, and the team has a best of its own', async () => {
  await openFred('/fred');
  click('Team');
  press('Enter');
  finish();
  expect([turn(), spoken()]).toEqual(['Your turn, Player 1', 'Your turn, Player 1.']);
  type(rightKey());
  finish();
  expect(spoken()).toBe('Your turn, Player 2.');
  type(rightKey());
  expect(spoken()).toMatch(/, 1 of 2\. Your turn, Player 1\.$/);
  expect([turn(), figures()]).toEqual(['Your turn, Player 1', 'Length: 2, Cheats: 3, Lives: 1']);
  type(rightKey() === 'q' ? 'w' : 'q');
  expect(spoken()).toContain('Game over. Together you repeated 1 step: a new record!');
  expect(stats()).toEqual(['Best: 1']);
});

test('asks Safari to sound through the silent switch, only while Fred is open', async () => {
  const audioSession = { type: 'auto' };
  Object.assign(navigator, { audioSession });
  onTestFinished(() => void Reflect.deleteProperty(navigator, 'audioSession'));
  await openFred('/fred');
  expect(audioSession.type).toBe('playback');
  cleanup();
  expect(audioSession.type).toBe('auto');
});
