import { fingerprint } from '@parlour/play';
import { cellNames, openGame, press, stats, storedTexts } from '@parlour/ui/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { FIRST_LEVEL } from '../content/first-level.ts';
import QueenerEditorPage from './editor/QueenerEditorPage.tsx';
import QueenerPage from './game/QueenerPage.tsx';

import boardsV1 from './samples/boards.v1.json?raw';
import editorSaveV1 from './samples/editor-save.v1.json?raw';
import knownV1 from './samples/known.v1.json?raw';
import preferencesV1 from './samples/preferences.v1.json?raw';
import puzzleV2 from './samples/puzzle.v2.json?raw';
import puzzleV3 from './samples/puzzle.v3.json?raw';
import saveV1 from './samples/save.v1.json?raw';
import { records } from './settings.ts';
import { hear, holding, store } from './testing/page.ts';

test('opens a version 1 save', async () => {
  store('save', saveV1);
  await openGame(QueenerPage, '/queener');
  expect(stats()).toEqual(['Hearts: 2', 'Time: 1:23']);
  press('y');
  expect([0, 1, 3, 7, 9].map(holding)).toEqual(['queen', 'crossed out', 'empty', 'queen', 'wrong']);
  expect(screen.getByRole('button', { name: 'Hint' })).toHaveAttribute('aria-disabled', 'true');
});

test.each([
  [2, puzzleV2],
  [3, puzzleV3],
])('opens a version %i puzzle, in the midst of a trial', async (_, sample) => {
  store('puzzle:level:garden-gate', sample);
  await openGame(QueenerPage, '/queener');
  expect(stats()).toEqual(['Queens: 1 of 5', 'Time: 1:23']);
  expect([0, 1, 8, 11, 12].map(holding)).toEqual(['queen', 'crossed out', 'crossed out', 'empty', 'empty']);
  expect([14, 19].map(holding)).toEqual(['supposed queen', 'trial X']);
  press('Backspace', 'v');
  expect([stats()[0], holding(0), holding(9)]).toEqual(['Hearts: 2', 'queen', 'wrong']);
});

test.each([
  [{ name: 'Endless' }, 'Endless'],
  [{ name: 'Custom board' }, 'Custom board'],
  [{ name: 'Custom board', brought: true, credits: { title: 'Quilt', author: 'Zoë' } }, 'Quilt by Zoë'],
  [{ name: 'From my list' }, 'From my list'],
])('a board stored as %j keeps its heading, and stores no word of ours', async (named, heading) => {
  const save = JSON.parse(saveV1);
  Object.assign(save.data.rounds[0].setup, { id: undefined }, named);
  store('save', JSON.stringify(save));
  await openGame(QueenerPage, '/queener');
  expect(screen.getByRole('banner')).toHaveTextContent(`${heading}, 5×5, easy`);
  expect(stats()).toEqual(['Hearts: 2', 'Time: 1:23']);
  expect(JSON.stringify(storedTexts())).not.toMatch(/Endless|Custom/);
});

test('a save whose solution is not one is set aside', async () => {
  const damaged = JSON.parse(saveV1);
  damaged.data.rounds[0].setup.solution = [0, 2, 4, 1, 1];
  store('save', JSON.stringify(damaged));
  await openGame(QueenerPage, '/queener');
  expect(screen.getByText(/could not be read/)).toBeInTheDocument();
  expect(stats()[0]).toBe('Hearts: 3');
});

test('opens a version 1 note of a board’s help and time', async () => {
  store(`known:${fingerprint(FIRST_LEVEL.board)}`, knownV1);
  await openGame(QueenerPage, '/queener');
  expect(stats()[1]).toBe('Time: 1:23');
  expect(screen.getByText(/so a win counts as helped/)).toBeVisible();
});

test('opens version 1 preferences', async () => {
  store('preferences', preferencesV1);
  await openGame(QueenerPage, '/queener');
  press('q');
  expect([stats(), holding(1)]).toEqual([['Queens: 1 of 5'], 'ruled out']);
});

test('opens a version 1 list of boards, and offers the finished ones for play', async () => {
  store('boards', boardsV1);
  await openGame(QueenerPage, '/queener');
  press('l');
  await userEvent.click(await screen.findByText('Quarters'));
  await hear('Quarters, 4×4');
  press('l');
  expect(screen.queryByText('Sketch')).toBeNull();
});

test('opens a version 1 draft', async () => {
  store('editor:save', editorSaveV1);
  await openGame(QueenerEditorPage, '/queener/editor');
  expect(
    cellNames()
      .slice(0, 3)
      .map((name) => name.split(', ')[2]),
  ).toEqual(['unpainted', 'region A', 'region C']);
});

test.each([
  'save',
  'save:daily:2026-12-25',
  'puzzle:level:porch',
  'preferences',
  'boards',
  'kept:a',
  'editor:save',
  'known:a',
])('export finds %s', (key) => {
  expect(records.filter((source) => source.recordFor(`queener:${key}`))).toHaveLength(1);
});
