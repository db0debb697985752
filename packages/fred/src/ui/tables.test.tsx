import { coverOf } from '@parlour/play/storage';
import { chooseFromLevels, press, spoken, stats } from '@parlour/ui/testing';
import { expect, test } from 'vitest';
import {
  challenge,
  click,
  figures,
  finish,
  openFred,
  pads,
  rightKey,
  toggle,
  turn,
  type,
} from '../testing/page.tsx';
import { NO_UNDO } from './words.ts';

const AT_TWO = 'Length: 2, Cheats: 3, Lives: 1';

function playOneRound() {
  press('Enter');
  finish();
  type(rightKey());
  finish();
}

test('each table keeps its game, and choosing the one in play wipes nothing', async () => {
  await openFred('/fred');
  playOneRound();
  click('Easy');
  await chooseFromLevels(/^Easy\s*, 4 pads best 1/);
  expect([turn(), figures()]).toEqual(['Your turn', AT_TWO]);
  click('Hard');
  press('Enter');
  await openFred();
  click('Easy');
  expect([turn(), figures()]).toEqual(['Paused', AT_TWO]);
  expect(spoken()).toContain('Classic, easy, 4 pads. Carrying on. Paused.');
});

test('undo takes back a change to a table that has a game on it, and none of its presses', async () => {
  await openFred('/fred');
  playOneRound();
  click('Medium');
  press('Enter');
  click('Easy');
  press('u');
  expect([pads().length, figures()]).toEqual([9, 'Length: 1, Cheats: 3, Lives: 1']);
  press('u');
  expect([pads().length, spoken()]).toEqual([9, NO_UNDO]);
});

test('a game that is over is finished, and its table deals anew', async () => {
  await openFred('/fred');
  playOneRound();
  type(rightKey() === 'q' ? 'w' : 'q');
  expect(coverOf('fred', 'level:classic-easy').status).toBe('won');
  click('Hard');
  click('Easy');
  expect([turn(), stats()]).toEqual(['Press Play', ['Best: 1']]);
});

test('a game that was dealt and not begun follows options changed at another table', async () => {
  await openFred('/fred');
  playOneRound();
  press('Backspace');
  click('Hard');
  toggle('Three lives');
  click('Easy');
  expect(figures()).toBe('Length: 0, Cheats: 3, Lives: 3');
});

test('a table left in mid-game is listed as unfinished, and Commands’ address for it resumes it', async () => {
  await openFred('/fred?level=insane-medium');
  playOneRound();
  click('Duel');
  await chooseFromLevels(/Insane, medium 9 pads/);
  expect([turn(), figures()]).toEqual(['Paused', AT_TWO]);
  click('Duel');
  await openFred('/fred?level=insane-medium');
  expect([turn(), figures()]).toEqual(['Paused', AT_TWO]);
});

test('an unfinished challenge is found under Records, and can be left again', async () => {
  await openFred('/fred');
  playOneRound();
  await openFred(challenge('insane-medium-3-7-0123456'));
  press('Enter');
  await openFred('/fred');
  await chooseFromLevels(/Insane challenge, medium 9 pads, 7 to beat/);
  expect([turn(), stats()]).toEqual(['Paused', ['To beat: 7']]);
  click('Leave the challenge');
  expect([figures(), stats()]).toEqual([AT_TWO, ['Best: 1']]);
});
