import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/folders.ts';
import { NEXT_MONDAY, openTestHall, WEEK } from '../testing/hall.ts';
import { closeDatabase, defaultDataFolder, openDatabase } from './open.ts';
import { worded } from '../testing/faults.ts';

test('a new database writes ahead with full sync', () => {
  const db = openDatabase(join(folderWith(), 'made', 'as needed'));
  expect(db.row('PRAGMA journal_mode')).toEqual({ journal_mode: 'wal' });
  expect(db.row('PRAGMA synchronous')).toEqual({ synchronous: 2 });
  closeDatabase(db);
});

test.each([
  ['stopped', ['hall.db']],
  ['killed', ['hall.db', 'hall.db-wal']],
])('the database of a newer version that was %s is refused untouched', (end, files) => {
  const [original, data] = [folderWith(), folderWith()];
  const newer = openDatabase(original);
  newer.script('PRAGMA user_version = 99');
  if (end === 'stopped') closeDatabase(newer);
  for (const file of files) copyFileSync(join(original, file), join(data, file));
  const contents = () => files.map((file) => readFileSync(join(data, file), 'base64'));
  const before = contents();

  expect(worded(() => openDatabase(data))).toThrow('is from a newer Parlour (database version 99;');
  expect(contents()).toEqual(before);
  expect(readdirSync(data).includes('hall.db-wal')).toBe(end === 'killed');
});

test('a file that is no database is named, and left as it is', () => {
  const data = folderWith({ 'hall.db': 'A shopping list.' });
  expect(worded(() => openDatabase(data))).toThrow(/^Cannot open .*hall\.db: file is not a database\.$/);
  expect(readFileSync(join(data, 'hall.db'), 'utf8')).toBe('A shopping list.');
});

test.each([
  ['file', 'it is a file'],
  ['file/below', 'part of that path is a file'],
])('the data folder %s gets one clear line', (path, cause) => {
  const data = join(folderWith({ file: '' }), path);
  expect(worded(() => openDatabase(data))).toThrow(`Cannot write to the data folder ${data}: ${cause}.`);
});

test.each([
  ['linux', {}, '/home/ada/.local/share/parlour'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/data/parlour'],
  ['darwin', {}, '/home/ada/Library/Application Support/parlour'],
  ['win32', { LOCALAPPDATA: '/Local' }, '/Local/parlour'],
])('data on %s with %j goes to %s', (platform, env, folder) => {
  expect(defaultDataFolder(platform, env, '/home/ada')).toBe(join(folder));
});

test.each([1, 2, 3, 4, 5])(
  'the sample of version %i opens, with its tokens, scores and passes, and plays on',
  async (version) => {
    const sample = readFileSync(new URL(`../../samples/hall-v${version}.db`, import.meta.url));
    const hall = await openTestHall({ data: folderWith({ 'hall.db': sample }) });
    hall.time.now = NEXT_MONDAY;
    const ada = { token: 'sample-token-of-ada' };
    expect(await hall.get('/me', ada)).toMatchObject({
      name: 'Ada',
      passed: '2026-03-02',
      designs: [{ title: 'Twins', board: 'DEDE-EDED-DEDE', swaps: 2, score: 7, judgments: 3 }],
    });
    expect(await hall.race()).toEqual(['宝石 4']);

    expect((await hall.call('POST', '/rooms', { ...ada, body: { name: 'New' } })).status).toBe(201);
    expect((await hall.judge(ada, { id: '2' }, 5)).status).toBe(201);
    hall.time.now += WEEK;
    expect(await hall.passes()).toEqual(['2026-03-09 宝石', '2026-03-02 Ada']);
  },
);

test.each([3, 4, 5])(
  'the sample of version %i has its rooms, and its game of Fred plays on',
  async (version) => {
    const sample = readFileSync(new URL(`../../samples/hall-v${version}.db`, import.meta.url));
    const hall = await openTestHall({ data: folderWith({ 'hall.db': sample }) });
    hall.time.now = NEXT_MONDAY;
    const ada = { token: 'sample-token-of-ada' };
    const [racing, playing] = (await hall.get('/rooms', ada)).rooms.map(({ code }) => `/rooms/${code}`);
    expect(await hall.get(racing, ada)).toMatchObject({
      name: 'Class 4',
      members: [{ name: 'Ada' }, { name: 'Bo' }],
      race: {
        game: 'gemology',
        board: 'RE-ER-RE',
        swaps: 1,
        results: [{ name: 'Bo', seconds: 2.5, assisted: true }],
      },
    });
    expect((await hall.get(`${racing}/dailies`, ada)).members[0].dailies).toEqual([
      { game: 'queener', day: '2026-03-09', score: 75, assisted: false },
    ]);
    const { id, step, game } = (await hall.get(playing, ada)).fred;
    const body = { step, move: game.setup.seats[0].tune[0] };
    const pressed = await hall.call('POST', `${playing}/fred/${id}/moves`, { ...ada, body });
    expect(pressed.body).toMatchObject({
      step: 2,
      length: 2,
      game: { turn: { event: 'repeated', seat: 1 } },
    });
  },
);

test('version 1’s race is put right for a designer whose qualified design had been displaced', async () => {
  const hall = await openTestHall();
  const ada = await hall.join('Ada');
  await hall.rated(ada, [4, 4, 3]);
  const { id } = await hall.rated(ada, [5, 5]);
  const db = openDatabase(hall.data);
  db.script(`UPDATE players SET mark = (SELECT token_hash FROM devices WHERE player = players.id);
    ALTER TABLE players RENAME COLUMN mark TO token_hash; ALTER TABLE players DROP COLUMN bytes`);
  for (const table of 'runs records links devices fred_games race_results room_races dailies removals members rooms'.split(
    ' ',
  )) {
    db.script(`DROP TABLE ${table}`);
  }
  db.script(
    `DROP INDEX designs_by_standing; UPDATE race SET design = ${id}, score = 6, qualified = 0; PRAGMA user_version = 1`,
  );
  db.close();
  await hall.restartAt(hall.time.now);
  expect(await hall.race()).toEqual(['Ada 5']);
});

test('the sample of version 5 has its second device, its records and its cursor', async () => {
  const sample = readFileSync(new URL('../../samples/hall-v5.db', import.meta.url));
  const hall = await openTestHall({ data: folderWith({ 'hall.db': sample }) });
  const phone = { token: 'sample-token-of-adas-phone' };
  expect((await hall.get('/me/devices', phone)).devices).toMatchObject([
    { browser: null, isThis: false },
    { browser: 'Firefox', system: 'Android', isThis: true },
  ]);
  const reply = await hall.call('POST', '/me/sync', {
    ...phone,
    body: { cursor: 'ada.first.2.1', records: [] },
  });
  expect(reply.body).toMatchObject({
    name: 'Ada',
    records: [{ key: 'queener:boards', versions: [{ seen: { a: 2 }, text: null }] }],
  });
});
