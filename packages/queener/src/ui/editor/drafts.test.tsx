import { cellNames, chooseFromLevels, openGame, press, spoken } from '@parlour/ui/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import QueenerPage from '../game/QueenerPage.tsx';
import { myBoards } from '../library/myBoards.tsx';
import editorPuzzleV2 from '../samples/editor-puzzle.v2.json?raw';
import editorPuzzleV3 from '../samples/editor-puzzle.v3.json?raw';
import { hear, pressOn, store, TWO_WAYS } from '../testing/page.ts';
import QueenerEditorPage from './QueenerEditorPage.tsx';
import { drafts } from './saves.ts';

const open = (query = '') => openGame(QueenerEditorPage, `/queener/editor${query}`);
const letters = () =>
  cellNames()
    .map((name) => /region (.)/.exec(name)?.[1] ?? '.')
    .join('');
const BLANK = '.'.repeat(49);
const painted = (cell) => `${'.'.repeat(cell)}A`.padEnd(49, '.');

async function keep(typed = '{Enter}') {
  press('k');
  await userEvent.type(await screen.findByLabelText('Name'), typed);
}

test('a new blank board is blank, and earlier drafts are still to be had', async () => {
  await open();
  pressOn(' ', 0);
  press('n');
  expect(letters()).toBe(BLANK);
  press('u');
  expect(letters()).toBe(painted(0));
  press('n');
  pressOn(' ', 1);
  press('n');
  await open();
  expect(letters()).toBe(BLANK);
  await chooseFromLevels(/^Draft 1/);
  expect(letters()).toBe(painted(0));
});

test('a deleted draft can be put back', async () => {
  await open();
  press(' ', 'n', 'l');
  await userEvent.click(await screen.findByRole('button', { name: 'Delete Draft 1' }));
  await userEvent.click(screen.getByRole('button', { name: 'Put back Draft 1' }));
  await userEvent.click(screen.getByRole('button', { name: /^Draft 1/ }));
  expect(letters()).toBe(painted(0));
});

test('version 1 drafts that began alike are each a draft', async () => {
  const setup = { name: '', board: Array(7).fill('.......').join('-') };
  const rounds = [0, 1, 2].map((cell) => ({
    setup,
    moves: [{ region: 0, cells: [cell] }],
    played: 1,
    ledger: {},
  }));
  store('editor:save', JSON.stringify({ version: 1, data: { rounds, current: 1 } }));
  await open();
  expect(letters()).toBe(painted(1));
  press('u', 'u');
  expect(letters()).toBe(painted(0));
  await chooseFromLevels(/^Draft 2/);
  expect(letters()).toBe(painted(2));
});

test.each([
  [2, editorPuzzleV2],
  [3, editorPuzzleV3],
])('opens a version %i draft', async (_, sample) => {
  const { setup } = JSON.parse(sample).data.timeline.rounds[0];
  store(`editor:puzzle:${drafts.saves.locate(setup).slot}`, sample);
  await open();
  await chooseFromLevels(/^Quilt 5×5/);
  expect(letters()).toBe('ACBB.ABBB.CCDD.CCDD......');
  expect(cellNames()[2]).toBe('Row 1, column 3, region B, locked');
});

test('Revert restores the board as it was opened, across changes of size, and can be undone', async () => {
  await open(`?board=${TWO_WAYS}`);
  await hear('Several solutions');
  press('x', '+', '+', 'f', '-');
  const edited = letters();
  press('r');
  expect(letters()).toBe(TWO_WAYS.replaceAll('-', ''));
  press('u');
  expect([letters(), edited.length]).toEqual([edited, 25]);
});

test('Keep updates a kept board, by whichever door it is reopened, unless a copy is asked for', async () => {
  const kept = () =>
    myBoards.kept
      .read()
      .map(({ sheet }) => sheet)
      .map(({ name, board }) => `${name} ${board.slice(0, 3)}`);
  await open();
  await keep('Mine{Enter}');
  pressOn(' ', 0);
  await keep();
  expect([kept(), spoken()]).toEqual([['Mine A..'], '“Mine” is updated in My boards.']);
  press('n');
  await chooseFromLevels(/^Mine/);
  pressOn(' ', 1);
  press('r');
  expect(letters()).toBe(painted(0));
  pressOn(' ', 2);
  await open();
  await keep(' too{Enter}');
  expect(kept()).toEqual(['Mine too A.A']);
  await keep('!');
  await userEvent.click(screen.getByRole('button', { name: 'Make a copy instead' }));
  expect(kept()).toEqual(['Mine too! A.A', 'Mine too A.A']);
});

test('Keep updates a board that version 1 kept', async () => {
  store('boards', JSON.stringify({ version: 1, data: [{ name: 'Old', board: TWO_WAYS }] }));
  await open();
  await chooseFromLevels(/^Old/);
  await hear('Several solutions');
  pressOn('x', 0);
  await keep();
  expect(myBoards.kept.read().map(({ sheet }) => sheet)).toMatchObject([
    { name: 'Old', board: `.${TWO_WAYS.slice(1)}` },
  ]);
});

test('a released draft still updates the board that it was kept as', async () => {
  const { setup } = JSON.parse(editorPuzzleV3).data.timeline.rounds[0];
  store(`editor:puzzle:${drafts.saves.locate(setup).slot}`, editorPuzzleV3);
  store('boards', JSON.stringify({ version: 1, data: [{ name: 'Old', board: TWO_WAYS, id: 'k3x9' }] }));
  await open();
  await chooseFromLevels(/^Quilt 5×5/);
  await keep();
  expect(myBoards.kept.read()).toMatchObject([{ sheet: { name: 'Quilt' } }]);
});

test('a kept board that is renamed and recoloured opens and shares as it now is, with its game', async () => {
  const colours = ['#ff9999', '#99ff99', '#9999ff', '#ffff99'];
  await openGame(QueenerPage, '/queener');
  const id = myBoards.kept.keep({ name: 'Old', author: 'Zoë', board: TWO_WAYS });
  await chooseFromLevels(/^Old/);
  await hear('Old');
  pressOn('x', 0);
  myBoards.kept.drop(id);
  myBoards.kept.keep({ name: 'New', board: TWO_WAYS, colours });
  await chooseFromLevels(/^New 4×4/);
  await hear('New');
  await openGame(QueenerPage, '/queener');
  userEvent.setup();
  press('s');
  await hear('Link copied');
  expect(await navigator.clipboard.readText()).toMatch(
    `${TWO_WAYS}&title=New&colours=ff9999-99ff99-9999ff-ffff99`,
  );
  expect(cellNames()[0]).toMatch('crossed out');
});

test.each(['the bare address', 'the played board’s'])(
  'after Play, %s leads back to the draft',
  async (door) => {
    await open('?board=DDBB-DDBB-CCAA-CC..');
    pressOn('f', 15);
    await hear('Several solutions');
    press('p');
    expect(location.pathname + location.search).toMatch(`/queener?board=${TWO_WAYS}&colours=`);
    await open(door === 'the bare address' ? '' : location.search);
    press('u');
    expect(letters()).toBe('DDBBDDBBCCAACC..');
  },
);
