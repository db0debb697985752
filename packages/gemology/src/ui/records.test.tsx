import { cellNames, chooseFromLevels, press, stats, reload } from '@parlour/ui/testing';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';

import { fakeHall, signIn } from './hall/testing/fakeHall.ts';
import benchV1 from './samples/bench.v1.json?raw';
import draftsV1 from './samples/drafts.v1.json?raw';
import layoutV1 from './samples/layout.v1.json?raw';
import puzzleV2 from './samples/puzzle.v2.json?raw';
import puzzleV3 from './samples/puzzle.v3.json?raw';
import saveV1 from './samples/save.v1.json?raw';
import { saves } from './saves.ts';
import { records } from './settings.ts';
import { click, openDesigner, openTable, table } from './testing/page.tsx';

function store(key, text) {
  expect(
    records.some((source) => source.recordFor(key)),
    `${key} is exported`,
  ).toBe(true);
  localStorage.setItem(`parlour:${key}`, text);
}

test('a version 1 game opens, with its help and its history', async () => {
  store('gemology:save', saveV1);
  await openTable();
  expect([table(), stats()[0]]).toEqual(['..D-DOOD', 'Swaps: 1 of 4']);
  expect(screen.getByText(/Helped by a hint and a lift/)).toBeVisible();
  expect(screen.getByText('Endless, easy, seed gale')).toBeVisible();
  press('u', 'u', 'u');
  expect(table()).toBe('RE-ER-ER');
});

test.each([
  [2, puzzleV2],
  [3, puzzleV3],
])('a version %i table opens', async (_, sample) => {
  store('gemology:puzzle:level:first-facet', sample);
  await openTable();
  expect([table(), stats()[0]]).toEqual(['RE-ER-ER', 'Swaps: 1 of 3']);
  expect(screen.getByText(/Helped by a hint/)).toBeVisible();
});

test.each([
  [{ id: 'first-facet', name: 'First Facet', teaches: 'Swap.' }, { id: 'first-facet' }],
  [
    { name: 'Twins', design: '7' },
    { title: 'Twins', design: '7' },
  ],
  [{ name: 'A shared table' }, {}],
  [
    { difficulty: 'easy', seed: 'gale' },
    { difficulty: 'easy', seed: 'gale' },
  ],
  [{ difficulty: 'easy', name: 'Daily, 25 Dec 2026' }, { difficulty: 'easy' }],
])('of the version 2 labels %j, %j is kept', async (labels, kept) => {
  const twins = { board: 'RE-ER-RE', swaps: 3 };
  const stored = JSON.parse(puzzleV2);
  stored.data.timeline.rounds[0].setup = { ...twins, ...labels };
  store('gemology:puzzle:board:twins', JSON.stringify(stored));
  await reload();
  expect(saves.slot('board:twins').read().timeline.rounds[0].setup).toEqual({ ...twins, ...kept });
});

test('a version 1 layout opens, with its history', async () => {
  store('gemology:designer:save', layoutV1);
  store(
    'gemology:bench',
    JSON.stringify({ version: 1, data: { ...JSON.parse(benchV1).data, stage: 'editing', title: 'Mine' } }),
  );
  await openDesigner();
  expect([table(), cellNames().length]).toEqual(['RE-ER-RETT', 72]);
  expect(screen.getByLabelText('Title')).toHaveValue('Mine');
  press('y');
  expect(table()).toBe('RE-ER-RET');
});

test('a version 1 bench opens, and gives its layout back to the editor', async () => {
  store('gemology:bench', benchV1);
  signIn({ opened: { 'RE-ER-RE': '7' } });
  fakeHall();
  await openDesigner();
  await screen.findByText(/^Adviser/);
  expect(screen.getByRole('heading', { name: 'The test is open' })).toBeVisible();
  expect(screen.getByLabelText('Allowance')).toHaveValue(4);
  press('e');
  click('Close it and edit');
  await screen.findAllByText(/The closing waits/);
  expect([table(), screen.getByLabelText('Title').value]).toEqual([
    'RE-ER-RE',
    JSON.parse(benchV1).data.title,
  ]);
});

test('a version 1 bench whose design has left the hall says that it is closed', async () => {
  store('gemology:bench', benchV1);
  signIn();
  fakeHall();
  await openDesigner();
  expect(screen.getByRole('heading', { name: 'The test is closed' })).toBeVisible();
});

test('a bench whose solution does not clear its table is set aside', async () => {
  store('gemology:bench', JSON.stringify(JSON.parse(benchV1)).replace('[6,0,6,1]', '[7,0,7,1]'));
  await openDesigner();
  expect(await screen.findByText(/could not be read/)).toBeVisible();
  expect(screen.getByRole('button', { name: 'Solve as designer' })).toBeVisible();
});

test('version 1 drafts open', async () => {
  store('gemology:drafts', draftsV1);
  await openDesigner();
  await chooseFromLevels(/^Half done 3 gems/);
  expect(table()).toBe('T-TS');
  await chooseFromLevels(/^Twins 6 gems/);
  press('e');
  expect(screen.getByLabelText('Text')).toHaveValue('Title: Twins\nSwaps: 4\nRE\nER\nRE\n');
});
