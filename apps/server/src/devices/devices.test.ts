import { expect, test } from 'vitest';

import { openTestHall } from '../testing/hall.ts';
import { openBeside, storedText } from '../testing/places.ts';
import { openTestRoom } from '../testing/room.ts';

const PHONE = {
  'User-Agent': 'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Safari/537.36',
};

const codeFor = async (hall, { token }) =>
  (await hall.call('POST', '/me/links', { token, body: {} })).body.code;
const redeem = (hall, code) =>
  hall.call('POST', `/links/${encodeURIComponent(code)}`, { body: {}, headers: PHONE });
const link = async (hall, player) => (await redeem(hall, await codeFor(hall, player))).body;

test('a code outlasts a restart, may be typed loosely, and gives one device a token of its own', async () => {
  const hall = await openTestHall();
  const ada = await hall.join('Ada');
  const code = await codeFor(hall, ada);
  await hall.restartAt(hall.time.now + 599_999);
  expect(await hall.get(`/links/${code}`)).toEqual({ name: 'Ada', isYou: false });
  expect(await hall.get(`/links/${code}`, ada)).toEqual({ name: 'Ada', isYou: true });
  const typed = `${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase();
  const replies = await Promise.all([redeem(hall, typed), redeem(hall, typed)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 404]);

  const phone = replies.find(({ status }) => status === 201).body;
  expect(phone.token).not.toBe(ada.token);
  expect(await hall.get('/me', phone)).toEqual(await hall.get('/me', ada));
  expect((await hall.get('/me/devices', phone)).devices).toMatchObject([
    { browser: null, isThis: false },
    { browser: 'Chrome', system: 'Android', isThis: true },
  ]);
  const disk = await storedText(hall);
  for (const secret of [code, phone.token]) expect(disk).not.toContain(secret);
});

test.each([600_000, -86_400_000])('a code is no good once the clock has moved %i ms', async (ms) => {
  const hall = await openTestHall();
  const code = await codeFor(hall, await hall.join());
  hall.time.now += ms;
  expect(await redeem(hall, code)).toMatchObject({ status: 404, body: { code: 'no-link' } });
});

test('after 60 wrong codes, by either route, even the right one waits', async () => {
  const hall = await openTestHall();
  const code = await codeFor(hall, await hall.join());
  for (let guess = 0; guess < 30; guess++) {
    expect((await redeem(hall, 'WRONG')).status).toBe(404);
    expect((await hall.get('/links/WRONG')).code).toBe('no-link');
  }
  expect([(await redeem(hall, code)).status, (await hall.get(`/links/${code}`)).code]).toEqual([
    429,
    'too-many',
  ]);
});

test('unlinking ends a device’s token, codes and streams, but never another player’s or the last', async () => {
  const room = await openTestRoom(['Ada', 'Bo']);
  const {
    hall,
    players: [ada, bo],
  } = room;
  const phone = await link(hall, ada);
  const [code, stream] = [await codeFor(hall, phone), await room.watch(phone)];
  const [first, second] = (await hall.get('/me/devices', ada)).devices;
  const unlink = ({ token }, { id }) => hall.call('DELETE', `/me/devices/${id}`, { token });

  expect((await unlink(bo, second)).body.code).toBe('no-device');
  expect((await unlink(ada, second)).status).toBe(204);
  await stream.ended;
  expect([(await hall.get('/me', phone)).code, (await redeem(hall, code)).status]).toEqual([
    'unknown-token',
    404,
  ]);
  expect((await unlink(ada, first)).body.code).toBe('last-device');
});

test('a player has at most 50 devices', async () => {
  const hall = await openTestHall();
  const ada = await hall.join();
  for (let count = 1; count < 50; count++) await link(hall, ada);
  expect(await link(hall, ada)).toMatchObject({ code: 'too-many-devices', most: 50 });
});

test('a new name shows in an open room and in the hall, and a bad one is refused', async () => {
  const room = await openTestRoom(['Ada', 'Bo']);
  const {
    hall,
    players: [ada, bo],
  } = room;
  const { id } = await hall.rated(ada, [5]);
  const stream = await room.watch(bo);
  const rename = (name) => hall.call('PATCH', '/me', { token: ada.token, body: { name } });
  expect(await rename('Ada L')).toMatchObject({ status: 200, body: { name: 'Ada L' } });
  await stream.sees('room', { members: [{ name: 'Ada L' }, { name: 'Bo' }] });
  expect([(await hall.get(`/designs/${id}`)).designer, await hall.race()]).toEqual(['Ada L', ['Ada L 3']]);
  expect([(await rename(' ')).body.code, (await rename('a'.repeat(64_000))).status]).toEqual([
    'blank-text',
    413,
  ]);
});

test('deleting a player leaves nothing of theirs in any table', async () => {
  const room = await openTestRoom(['Bo', 'Findable']);
  const {
    hall,
    players: [bo, ada],
  } = room;
  const design = await hall.rated(bo, []);
  await hall.judge(ada, design, 5);
  await hall.rated(ada, [], { title: 'Findable' });
  await hall.call('POST', '/rooms', { token: ada.token, body: { name: 'Findable' } });
  await room.post('/fred', bo, { mode: 'team', players: [bo.id, ada.id] });
  const records = [{ key: 'Findable', versions: [{ seen: { a: 1 }, text: '' }] }];
  await hall.call('POST', '/me/sync', { token: ada.token, body: { cursor: '', records } });
  const phone = await link(hall, ada);
  await codeFor(hall, ada);
  const stream = await room.watch(bo);

  expect((await hall.call('DELETE', '/me', { token: phone.token })).status).toBe(204);
  await stream.sees('room', { members: [{ name: 'Bo' }], fred: null });
  expect((await hall.get('/me', ada)).code).toBe('unknown-token');
  expect(await hall.get(`/designs/${design.id}`)).toMatchObject({ score: 0, judgments: 0 });
  expect(await storedText(hall)).not.toContain('Findable');
  const { db } = await openBeside(hall);
  const sizeOf = async (table) => (await db.selectFrom(table).selectAll().execute()).length;
  expect(await Promise.all(['devices', 'links', 'records', 'runs'].map(sizeOf))).toEqual([1, 0, 0, 0]);
});
