import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { backUp, copyToPostgres, list, removeDesign, removePlayer, removeRoom } from './admin.ts';
import { folderWith } from './testing/folders.ts';
import { NEXT_MONDAY, openTestHall } from './testing/hall.ts';
import { complaintOf } from './testing/faults.ts';
import { isPostgres, newPlace, openBeside, sampleOf, storedText } from './testing/places.ts';
import { openTestRoom, QUEENER, QUEENS } from './testing/room.ts';

test('a removed design leaves a running hall at once', async () => {
  const hall = await openTestHall();
  const ada = await hall.join('Ada');
  await hall.rated(ada, [3]);
  const rude = await hall.rated(ada, [5], { title: 'Rude' });
  expect(await removeDesign(rude.id, hall)).toBe('Removed design 2, “Rude” by Ada (player 1).');
  expect((await hall.get('/designs')).designs).toHaveLength(1);
  expect(await hall.race()).toEqual(['Ada 1']);
});

test('a pass stands when its design is removed, but without the title', async () => {
  const hall = await openTestHall();
  const ada = await hall.join('Ada');
  const design = await hall.rated(ada, [5, 5, 5]);
  hall.time.now = NEXT_MONDAY;
  await hall.close(ada, design);
  await removeDesign(design.id, hall);
  expect((await hall.get('/standings')).passes).toMatchObject([{ designer: 'Ada', title: null, score: 9 }]);
});

test('a removed player takes their token, designs and points along', async () => {
  const hall = await openTestHall();
  const design = await hall.rated(await hall.join('Ada'), [3]);
  const puppet = await hall.join('Puppet');
  await hall.judge(puppet, design, 5);
  await hall.rated(puppet, [5, 5, 5]);

  await removePlayer(puppet.id, hall);
  expect((await hall.get('/designs')).designs).toMatchObject([{ id: design.id, score: 1, judgments: 1 }]);
  expect(await hall.race()).toEqual(['Ada 1']);
  expect((await hall.judge(puppet, design, 5)).status).toBe(401);
});

test('a backup of a running hall serves the same players and designs', async () => {
  const hall = await openTestHall();
  const ada = await hall.join('Ada');
  await hall.rated(ada, [5, 4]);
  const data = join(folderWith({ "Ada's #1 copy?/notes.txt": '' }), "Ada's #1 copy?");
  await backUp(join(data, 'hall.db'), hall);
  expect(readdirSync(data)).toEqual(['hall.db', 'notes.txt']);
  expect(statSync(join(data, 'hall.db')).mode & 0o077).toBe(0);

  const restored = await openTestHall({ place: await newPlace(readFileSync(join(data, 'hall.db'))) });
  expect(await restored.get('/me', ada)).toMatchObject({ name: 'Ada', designs: [{ score: 5 }] });
});

test('mistakes are named, and change nothing', async () => {
  const hall = await openTestHall();
  const empty = folderWith();
  expect(await complaintOf(removeDesign('9', hall))).toContain('There is no design "9".');
  expect(await complaintOf(removePlayer('Ada', hall))).toContain('There is no player "Ada".');
  expect(await complaintOf(removePlayer('1', { data: empty }))).toContain(`There is no hall in ${empty}.`);
  expect(await complaintOf(backUp(join(folderWith({ taken: '' }), 'taken'), hall))).toContain(
    'already exists',
  );
  expect(await complaintOf(backUp(join(empty, 'missing', 'copy.db'), hall))).toContain('no such folder');
  expect(await complaintOf(removeRoom('01', hall))).toBe('There is no room "01".');
  expect(readdirSync(empty)).toEqual([]);
});

test('the lists give what the removals ask for', async () => {
  const room = await openTestRoom(['Ada', 'Bo']);
  const { hall, code, players } = room;
  await hall.rated(players[1], [], { title: 'Twins' });
  await hall.join('Ada');
  expect(await list('players', hall)).toEqual([
    { id: '1', joined: '2026-03-04', name: 'Ada' },
    { id: '2', joined: '2026-03-04', name: 'Bo' },
    { id: '3', joined: '2026-03-04', name: 'Ada (2)' },
  ]);
  expect(await list('designs', hall)).toEqual([
    { id: '1', score: 0, judgments: 0, title: 'Twins', designerId: '2', designer: 'Bo' },
  ]);
  expect(await list('rooms', hall)).toEqual([
    { id: '1', code, changed: '2026-03-04', members: 2, name: 'Class 4', hostId: '1', host: 'Ada' },
  ]);
  const stream = await room.watch(players[1]);
  expect(await removeRoom('1', hall)).toBe('Removed room 1, “Class 4”, with its races and results.');
  await stream.sees('end', { reason: 'closed' });
});

test('a removed host’s room goes to its longest member with the results, and their text is nowhere', async () => {
  const room = await openTestRoom(['Findable', 'Bo', 'Cy']);
  const {
    hall,
    players: [host, bo, cy],
  } = room;
  await hall.rated(host, [5, 5, 5], { title: 'Findable table' });
  await hall.call('POST', '/rooms', { token: host.token, body: { name: 'Findable alone' } });
  const records = [{ key: 'notes', versions: [{ seen: { a: 1 }, text: 'Findable '.repeat(5000) }] }];
  await hall.call('POST', '/me/sync', { token: host.token, body: { cursor: '', records } });
  await room.post('/races', host, QUEENER);
  hall.time.now = NEXT_MONDAY;
  for (const player of [host, cy]) await room.post('/races/1/results', player, { solution: QUEENS });
  const stream = await room.watch(cy);

  expect(await removePlayer(host.id, hall)).toContain('\nRoom 1 is now hosted by Bo (player 2).');
  await stream.sees('room', { hostId: bo.id, race: { results: [{ name: 'Cy' }] } });
  expect((await room.post('/races', bo, QUEENER)).status).toBe(201);
  expect(await storedText(hall)).not.toContain('Findable');
});

test.skipIf(isPostgres)('text that an older Parlour deleted without overwriting is erased too', async () => {
  const hall = await openTestHall();
  const { id } = await hall.join('Ada');
  const { db, write } = await openBeside(hall);
  await sql`pragma secure_delete = off`.execute(db);
  for (const name of ['Findable '.repeat(5000), 'Ada'])
    await write((within) => within.updateTable('players').set({ name }).execute());
  expect(await storedText(hall)).toContain('Findable');
  await removePlayer(id, hall);
  expect(await storedText(hall)).not.toContain('Findable');
});

test.runIf(isPostgres)(
  'a copy leaves its source as it is, and goes only into an empty database',
  async () => {
    const place = await newPlace(sampleOf(3));
    expect(readFileSync(join(place.data, 'hall.db')).equals(sampleOf(3))).toBe(true);
    expect(await complaintOf(copyToPostgres(place))).toMatch(
      /^postgres:.* already has players. Nothing was copied.$/,
    );
    expect(await complaintOf(list('players', await newPlace()))).toMatch(/^There is no hall in postgres:/);
  },
);

test('the ids of what was deleted stay used in a backup and a copy', async () => {
  const hall = await openTestHall();
  const ada = await hall.join();
  await hall.close(ada, await hall.rated(ada, []));
  const file = join(folderWith(), 'copy.db');
  await backUp(file, hall);
  const restored = await openTestHall({ place: await newPlace(readFileSync(file)) });
  expect([(await restored.rated(ada, [])).id, (await restored.join()).id]).toEqual(['2', '2']);
});
