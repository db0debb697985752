import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp } from '../admin.ts';

import { folderWith } from '../testing/folders.ts';
import { openTestHall } from '../testing/hall.ts';
import { newPlace, openBeside } from '../testing/places.ts';
import { MAX_PLAYER_BYTES, MAX_RECORD_BYTES } from './records.ts';

const entry = (key, seen = { a: 1 }, text = key) => ({ key, versions: [{ seen, text }] });
const sync = async (hall, { token }, cursor, records = []) =>
  (await hall.call('POST', '/me/sync', { token, body: { cursor, records } })).body;

test('versions are joined, a repeat changes nothing, and another player sees none of it', async () => {
  const hall = await openTestHall();
  const [ada, bo] = [await hall.join('Ada'), await hall.join('Bo')];
  const [mine, theirs] = [entry('game', { a: 1 }, 'left\u0000\ud800'), entry('game', { b: 1 }, 'right')];
  const first = await sync(hall, ada, '', [mine]);
  expect(first).toMatchObject({ name: 'Ada', records: [], more: false });
  const both = [{ key: 'game', versions: [...mine.versions, ...theirs.versions] }];
  const second = await sync(hall, ada, '', [theirs]);
  expect(second.records).toEqual(both);
  await hall.restartAt(hall.time.now);
  expect(await sync(hall, ada, first.cursor, [mine])).toEqual(second);
  expect((await sync(hall, ada, second.cursor)).records).toEqual([]);

  const deletion = entry('game', { a: 2, b: 1 }, null);
  await sync(hall, ada, second.cursor, [deletion]);
  expect((await sync(hall, ada, '', [theirs])).records).toEqual([deletion]);
  expect((await sync(hall, bo, '')).records).toEqual([]);
  await sync(hall, bo, '', [entry('a'), entry('b'), entry('c')]);
  expect((await sync(hall, bo, second.cursor)).code).toBe('lost-cursor');
});

test.each([
  [1100, 1, [500, 500, 100]],
  [5, 600_000, [2, 2, 1]],
])('%i records of %i bytes come in pages of %j', async (count, size, expected) => {
  const hall = await openTestHall();
  const ada = await hall.join();
  const all = Array.from({ length: count }, (_, at) => entry(`key ${at}`, { a: 1 }, 'x'.repeat(size)));
  for (let at = 0; at < count; at += 500) await sync(hall, ada, '', all.slice(at, at + 500));
  const pages = [];
  for (let page = { cursor: '', more: true }; page.more; pages.push(page.records))
    page = await sync(hall, ada, page.cursor);
  expect(pages.map(({ length }) => length)).toEqual(expected);
  expect(pages.flat()).toEqual(all);
});

test('a restored server refuses a cursor from after its backup, even once it has had more changes', async () => {
  const hall = await openTestHall();
  const ada = await hall.join();
  const before = await sync(hall, ada, '', [entry('kept')]);
  const copy = join(folderWith(), 'copy.db');
  await backUp(copy, hall);
  const after = await sync(hall, ada, before.cursor, [entry('lost')]);

  const restored = await openTestHall({ place: await newPlace(readFileSync(copy)) });
  expect((await sync(restored, ada, after.cursor)).code).toBe('lost-cursor');
  expect(
    (
      await sync(
        restored,
        ada,
        before.cursor,
        ['a', 'b', 'c'].map((key) => entry(key)),
      )
    ).more,
  ).toBe(false);
  expect((await sync(restored, ada, after.cursor)).code).toBe('lost-cursor');
});

test('so does a server whose database went back while it ran', async () => {
  const hall = await openTestHall();
  const ada = await hall.join();
  const before = await sync(hall, ada, '', [entry('kept')]);
  const after = await sync(hall, ada, before.cursor, [entry('lost')]);
  await (
    await openBeside(hall)
  ).write(async (db) => {
    await db.deleteFrom('records').where('key', '=', 'lost').execute();
    await db.updateTable('runs').set({ change: 1 }).execute();
  });

  await sync(hall, ada, before.cursor, [entry('new')]);
  expect((await sync(hall, ada, after.cursor)).code).toBe('lost-cursor');
  expect((await sync(hall, ada, before.cursor)).records).toEqual([entry('new')]);
});

test('two servers on one database take each other’s cursors', async () => {
  const one = await openTestHall();
  const other = await openTestHall({ place: one.place });
  const ada = await one.join();
  const { cursor } = await sync(one, ada, '', [entry('a')]);
  await sync(other, ada, cursor, [entry('b')]);
  expect((await sync(one, ada, cursor)).records).toEqual([entry('b')]);
});

test('at the limit, growth is refused whole, and fetching and deleting go on', async () => {
  const hall = await openTestHall();
  const ada = await hall.join();
  await sync(hall, ada, '', [entry('old', { a: 1 }, 'x'.repeat(1000))]);
  await (
    await openBeside(hall)
  ).db
    .updateTable('players')
    .set({ bytes: MAX_PLAYER_BYTES - 100 })
    .execute();
  const news = [entry('fits'), entry('does not', { a: 1 }, 'x'.repeat(100))];
  expect(await sync(hall, ada, '', news)).toMatchObject({ code: 'player-full', gigabytes: 2 });
  expect((await sync(hall, ada, '')).records).toHaveLength(1);
  await sync(hall, ada, '', [entry('old', { a: 2 }, null)]);
  expect((await sync(hall, ada, '', news)).more).toBe(false);
});

const crowd = Array.from({ length: 101 }, (_, at) => ({ seen: { [at]: 1 }, text: '' }));

test.each([
  ['records-form', null],
  ['records-form', [{ key: 'a' }]],
  ['records-form', [{ key: 'a', versions: [] }]],
  ['records-form', [entry('a\u0000')]],
  ['records-form', [entry('a'.repeat(301))]],
  ['records-form', [entry('a', { a: 1.5 })]],
  ['records-form', [entry('a', { a: 1 }, 7)]],
  ['records-form', Array(501).fill(entry('a'))],
  ['large-record', [entry('fine'), { key: 'a', versions: crowd }]],
])('bad records %# are refused as %s, and nothing is kept', async (code, records) => {
  const hall = await openTestHall();
  const ada = await hall.join();
  expect((await sync(hall, ada, '', records)).code).toBe(code);
  expect((await sync(hall, ada, '')).records).toEqual([]);
});

test('a body, and a record once joined, may be 4 MB', async () => {
  const hall = await openTestHall();
  const ada = await hall.join();
  const push = (seen, size) => sync(hall, ada, '', [entry('big', seen, 'x'.repeat(size))]);
  expect((await push({ a: 1 }, MAX_RECORD_BYTES - 200)).more).toBe(false);
  expect(await push({ b: 1 }, 200)).toMatchObject({ code: 'large-record', key: 'big' });
  expect(await push({ a: 2 }, MAX_RECORD_BYTES)).toMatchObject({ code: 'large-sync', megabytes: 4 });
});
