import * as v from 'valibot';
import { afterEach, expect, test } from 'vitest';
import { exportBackup, importBackup } from '../storage/backup.ts';
import { openShelf } from '../storage/open.ts';
import { allEntries, closeShelf, save, storedKeys, takeIn, writeText } from '../storage/shelf.ts';
import { defineKeptBoards } from './keptBoards.ts';
import sampleV1 from './samples/kept.v1.json?raw';

const sheet = v.object({ name: v.string(), board: v.string() });
const kept = defineKeptBoards({
  game: 'g',
  title: 'G',
  sheet,
  former: { key: 'g:boards', schema: sheet, sheetOf: (item) => item },
});
const [A, B] = ['A', 'B'].map((name) => ({ name, board: name }));
const names = () => kept.read().map((board) => board.sheet.name);
const idOf = (name) => kept.read().find((board) => board.sheet.name === name).id;

afterEach(closeShelf);

/** Does `work` on a device that has heard `news`, and gives all that it then has. */
async function on(device, work, news = []) {
  await openShelf(device);
  await takeIn(news, 'server');
  await work();
  await save();
  return allEntries();
}

function rename(from, name) {
  const id = idOf(from);
  kept.keep({ name, board: from });
  kept.drop(id);
}

async function upgradeFrom(...data) {
  writeText('g:boards', JSON.stringify({ version: 1, data }));
  kept.upgrade();
  await expect.poll(() => storedKeys('g:boards')).toEqual([]);
}

test('a deletion holds against an edit of another board elsewhere', async () => {
  const both = await on('phone', () => [A, B].forEach((each) => kept.keep(each)));
  const edited = await on('laptop', () => rename('B', 'C'), both);
  await on('phone', () => kept.drop(idOf('A')));
  await takeIn(edited, 'server');
  expect(names()).toEqual(['C']);
});

test('a board changed on two devices becomes two', async () => {
  const first = await on('phone', () => kept.keep(A));
  const edited = await on('laptop', () => rename('A', 'B'), first);
  await on('phone', () => rename('A', 'C'));
  await takeIn(edited, 'server');
  expect(names().sort()).toEqual(['B', 'C']);
});

test('a released list opens in order, and what is deleted stays so when another device or a file brings that list', async () => {
  const theirs = await on('laptop', () => upgradeFrom(B, A));
  const file = await (await exportBackup([kept])).text();
  await on('phone', () => upgradeFrom(A, B));
  expect(names()).toEqual(['A', 'B']);
  kept.drop(idOf('A'));
  await takeIn(theirs, 'server');
  await importBackup([kept], file);
  expect(names()).toEqual(['B']);
});

test('opens a version 1 board', async () => {
  await on('phone', () => writeText('g:kept:sample', sampleV1));
  expect(kept.read()).toEqual([
    { id: 'sample', touched: 1798218000000, sheet: { name: 'Twins', board: 'RE-ER-RE' } },
  ]);
});
