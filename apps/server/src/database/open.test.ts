import { chmodSync, copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { complaintOf } from '../testing/faults.ts';
import { folderWith } from '../testing/folders.ts';
import { NEXT_MONDAY, openTestHall, WEEK } from '../testing/hall.ts';
import { isPostgres, newPlace, openBeside, sampleOf } from '../testing/places.ts';
import { freePort } from '../testing/postgres.ts';
import { openTestRoom, QUEENER } from '../testing/room.ts';
import { defaultDataFolder } from './files.ts';
import { MIGRATIONS } from './migrations.ts';
import { nameOf, connectTo, openDatabase } from './open.ts';
import { isId, TABLES } from './schema.ts';

const VERSIONS = MIGRATIONS.map((_, index) => index + 1);
const rowsOf = async (db, query) => (await sql.raw(query).execute(db)).rows;

test('a new database writes ahead with full sync, on a Mac too', async () => {
  const { write } = await openBeside({ data: join(folderWith(), 'made', 'as needed') });
  const settings = await write((db) =>
    Promise.all(['journal_mode', 'synchronous', 'fullfsync'].map((name) => rowsOf(db, `pragma ${name}`))),
  );
  expect(settings.flat()).toEqual([{ journal_mode: 'wal' }, { synchronous: 2 }, { fullfsync: 1 }]);
});

test.skipIf(process.platform === 'win32').each(['new', 'older'])(
  'the files of a %s database are their owner’s alone',
  async (age) => {
    const data = folderWith(age === 'older' ? { 'hall.db': sampleOf(3), 'before-unsettle-1.db': '' } : {});
    for (const name of readdirSync(data)) chmodSync(join(data, name), 0o644);
    await (await openTestHall({ place: { data } })).join();
    expect(readdirSync(data)).toContain('hall.db-wal');
    expect(readdirSync(data).filter((name) => statSync(join(data, name)).mode & 0o077)).toEqual([]);
  },
);

test('no checkpoint runs while another process has the turn to commit', async () => {
  const data = folderWith();
  const [one, other] = [await openDatabase({ data }), await openBeside({ data })];
  const file = () => readFileSync(join(data, 'hall.db'), 'base64');
  const before = file();
  // Closing checkpoints if it can, and the new tables are still in the log.
  await other.write(one.close);
  expect(file() === before).toBe(true);
  await other.erase(false);
  expect(file() === before).toBe(false);
});

test.each([
  ['stopped', ['hall.db']],
  ['killed', ['hall.db', 'hall.db-wal']],
])('the database of a newer version that was %s is refused untouched', async (end, files) => {
  const [original, data] = [folderWith(), folderWith()];
  const newer = await openDatabase({ data: original });
  await rowsOf(newer.db, 'pragma user_version = 99');
  if (end === 'stopped') await newer.close();
  for (const file of files) copyFileSync(join(original, file), join(data, file));
  const contents = () => files.map((file) => readFileSync(join(data, file), 'base64'));
  const before = contents();

  expect(await complaintOf(openDatabase({ data }))).toContain(
    'is from a newer Parlour (database version 99;',
  );
  expect(contents()).toEqual(before);
  expect(readdirSync(data).includes('hall.db-wal')).toBe(end === 'killed');
});

test.runIf(isPostgres)('PostgreSQL of a newer version is refused', async () => {
  const place = await newPlace();
  await rowsOf((await openBeside(place)).db, 'update parlour set version = 99');
  expect(await complaintOf(openDatabase(place))).toContain('is from a newer Parlour (database version 99;');
});

test('an address that cannot be used is named without its password', async () => {
  const at = `127.0.0.1:${await freePort()}`;
  expect(
    await complaintOf(openDatabase({ database: `postgres://ada:se@cret@${at}/hall?password=secret` })),
  ).toBe(`Cannot open postgres://${at}/hall: connect ECONNREFUSED ${at}.`);
});

test.each([
  'hall.db',
  'postgres://ada:secret',
  'postgres://ada:12/secret@127.0.0.1/hall',
  'postgres://ada:12?secret@127.0.0.1/hall',
  'postgres://ada:#secret@127.0.0.1/hall',
  'postgres://127.0.0.1/hall?password=my@secret',
])('%s is refused, and not repeated', async (database) => {
  const complaint = await complaintOf((async () => nameOf({ database }))());
  expect(complaint).toContain('must be an address like postgres://');
  expect(complaint).not.toContain('secret');
});

test.each([
  ['postgresql://ada:a%2Fb@[::1]:5433/hall\r\n', 'postgresql://[::1]:5433/hall'],
  ['postgres://ada@/hall?host=/run/postgresql', 'postgres:///hall'],
])('%j is named %s', (database, name) => expect(nameOf({ database })).toBe(name));

/** Every table's columns, references and indexes. */
async function shapeOf(data) {
  const { db } = await openBeside({ data });
  const each = (columns, from) =>
    rowsOf(
      db,
      `select t.name as tab, ${columns} from sqlite_schema t, ${from} where t.type = 'table' order by 1, 2, 3`,
    );
  return {
    columns: await each(
      'c.name, upper(c.type), max(c."notnull", c.pk > 0), c.dflt_value, c.pk',
      'pragma_table_xinfo(t.name) c',
    ),
    references: await each('f."from", f."table", f.on_delete', 'pragma_foreign_key_list(t.name) f'),
    indexes: await each(
      'i.name, c.seqno, c.name as field, c."desc", i."unique"',
      'pragma_index_list(t.name) i, pragma_index_xinfo(i.name) c',
    ),
  };
}

test.each(VERSIONS)(
  'the sample of version %i upgrades to the same tables as a new database has',
  async (version) => {
    expect(await shapeOf(folderWith({ 'hall.db': sampleOf(version) }))).toEqual(await shapeOf(folderWith()));
  },
);

test('every table is copied after those that it refers to, and every reference is read as an id', async () => {
  const { columns, references } = await shapeOf(folderWith());
  expect(new Set(columns.map(({ tab }) => tab))).toEqual(new Set([...TABLES, 'news', 'sqlite_sequence']));
  expect(
    references.filter(({ tab, table, from }) => !isId(from) || TABLES.indexOf(tab) < TABLES.indexOf(table)),
  ).toEqual([]);
});

test('a file that is no database is named, and left as it is', async () => {
  const data = folderWith({ 'hall.db': 'A shopping list.' });
  expect(await complaintOf(openDatabase({ data }))).toMatch(
    /^Cannot open .*hall\.db: file is not a database\.$/,
  );
  expect(readFileSync(join(data, 'hall.db'), 'utf8')).toBe('A shopping list.');
});

test.each([
  ['file', 'it is a file'],
  ['file/below', 'part of that path is a file'],
])('the data folder %s gets one clear line', async (path, cause) => {
  const data = join(folderWith({ file: '' }), path);
  expect(await complaintOf(openDatabase({ data }))).toBe(
    `Cannot write to the data folder ${data}: ${cause}.`,
  );
});

test.each([
  ['linux', {}, '/home/ada/.local/share/parlour'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/data/parlour'],
  ['darwin', {}, '/home/ada/Library/Application Support/parlour'],
  ['win32', { LOCALAPPDATA: '/Local' }, '/Local/parlour'],
])('data on %s with %j goes to %s', (platform, env, folder) => {
  expect(defaultDataFolder(platform, env, '/home/ada')).toBe(join(folder));
});

test.each(VERSIONS)(
  'the sample of version %i opens, with its tokens, scores and passes, and plays on',
  async (version) => {
    const hall = await openTestHall({ place: await newPlace(sampleOf(version)) });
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

test.each(VERSIONS.slice(2))(
  'the sample of version %i has its rooms, and its game of Fred plays on',
  async (version) => {
    const hall = await openTestHall({ place: await newPlace(sampleOf(version)) });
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
  const data = folderWith({ 'hall.db': sampleOf(1) });
  const older = await connectTo({ data });
  await rowsOf(
    older.db,
    `insert into designs (id, designer, title, board, layout, swaps, opened_at, score, judgments, reached)
    select 9, designer, '', '', '', 1, 0, 6, 2, 99 from race`,
  );
  await rowsOf(older.db, 'update designs set judgments = 3 where id = 2');
  await rowsOf(older.db, 'update race set design = 9, score = 6, qualified = 0');
  await older.close();
  const hall = await openTestHall({ place: { data } });
  hall.time.now = NEXT_MONDAY;
  expect(await hall.race()).toEqual(['宝石 4']);
});

test('the sample of version 5 has its second device, its records and its cursor', async () => {
  const hall = await openTestHall({ place: await newPlace(sampleOf(5)) });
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

test('the sample of version 6 has its gate, its namesakes and a late win in an earlier race', async () => {
  const hall = await openTestHall({ place: await newPlace(sampleOf(6)) });
  const ada = { token: 'sample-token-of-ada' };
  expect(await hall.get(`/rooms/${(await hall.get('/rooms', ada)).rooms[2].code}`, ada)).toMatchObject({
    race: { title: 'Again' },
    earlier: [{ results: [{ name: 'Ada (2)', seconds: 20, uncertain: true }] }],
    gate: { isShut: true, waiting: [{ name: 'Late' }], removed: [{ name: 'Gone' }] },
  });
});

test('the sample of version 7 has its second host, and a pack that is half done', async () => {
  const hall = await openTestHall({ place: await newPlace(sampleOf(7)) });
  const ada = { token: 'sample-token-of-ada' };
  const path = `/rooms/${(await hall.get('/rooms', ada)).rooms[2].code}`;
  const { members, cohostId, packs } = await hall.get(path, ada);
  expect(members[1]).toMatchObject({ id: cohostId, name: 'Ada B' });
  expect(await hall.get(`${path}/history/${packs[0].id}`, ada)).toMatchObject({
    title: 'Homework',
    ranks: false,
    attempts: [
      { isWon: true, assisted: true },
      { isWon: false, done: 2 },
    ],
  });
});

test('an upgrade never gives out again the id of a race that was cleared', async () => {
  const data = folderWith({ 'hall.db': sampleOf(3) });
  const older = await connectTo({ data });
  await rowsOf(older.db, 'delete from room_races');
  await older.close();
  const { post, players } = await openTestRoom(['Di'], await openTestHall({ place: { data } }));
  expect((await post('/races', players[0], QUEENER)).body.id).toBe('2');
});
