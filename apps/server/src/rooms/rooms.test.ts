import { meantCode } from '@parlour/protocol/code';
import { expect, test } from 'vitest';
import { rejoin, removePlayer } from '../admin.ts';

import { openTestHall } from '../testing/hall.ts';
import { openTestRoom, QUEENER, QUEENS, verdictOf } from '../testing/room.ts';

const DAY = 86_400_000;
const namesIn = (view) => view.members.map(({ name }) => name);

test('a room lists its members in order of joining, once each, and outlasts a restart', async () => {
  const room = await openTestRoom();
  const [ada, bo] = room.players;
  expect((await room.post('/members', bo)).status).toBe(200);
  await room.hall.restartAt(room.hall.time.now);
  const view = await room.view(bo);
  expect(view).toMatchObject({ name: 'Class 4', hostId: ada.id, you: bo.id, race: null, fred: null });
  expect(view.code).toMatch(/^[0-9A-HJKMNP-TV-Z]{8}$/);
  expect(namesIn(view)).toEqual(['Ada', 'Bo', 'Cy']);
  expect(await room.hall.get('/rooms', bo)).toEqual({
    rooms: [{ id: view.id, code: view.code, name: 'Class 4', hostId: ada.id, members: 3 }],
  });
});

test('members of one name are told apart, in the list and in a race', async () => {
  const room = await openTestRoom(['Ada', 'ada', 'Ada (2)', 'Bo', 'Ada']);
  expect(namesIn(await room.view())).toEqual(['Ada', 'ada (2)', 'Ada (2) (2)', 'Bo', 'Ada (3)']);
  const { body: race } = await room.post('/races', room.players[0], QUEENER);
  room.hall.time.now += 10_000;
  await room.post(`/races/${race.id}/results`, room.players[4], { solution: QUEENS });
  expect((await room.view()).race.results).toMatchObject([{ name: 'Ada (3)' }]);
});

test.each(['10ab-cdv1', 'lOAB CDUI', ' “１０ＡＢ–ＣＤＶ１”.', '10AB\u200bCDV1'])(
  'the code typed as %j is understood',
  (typed) => {
    expect(meantCode(typed)).toBe('10ABCDV1');
  },
);

test('a code typed carelessly opens its room', async () => {
  const room = await openTestRoom(['Ada']);
  const { code } = room;
  room.code = `${code.slice(0, 4)}%20${code.slice(4)}`.toLowerCase();
  expect((await room.post('/members', await room.hall.join())).body.code).toBe(code);
});

test('a room’s name is checked like any other', async () => {
  const hall = await openTestHall();
  const { token } = await hall.join();
  const make = (name) => hall.call('POST', '/rooms', { token, body: { name } });
  expect(verdictOf(await make('\u200b '))).toBe('400 The name is empty.');
  expect(verdictOf(await make('x'.repeat(61)))).toBe('400 The name is over 60 characters.');
  expect((await make("\u202e<b>'4'</b>")).body.name).toBe("<b>'4'</b>");
});

test('only members get in, and only the host runs the room', async () => {
  const room = await openTestRoom();
  const [, bo, cy] = room.players;
  const stranger = await room.hall.join();
  const hosts = [
    'DELETE ',
    'POST /code',
    'POST /races',
    'DELETE /races/1',
    'POST /fred',
    'DELETE /fred/1',
    'DELETE /gate',
    `POST /members/${cy.id}`,
    `DELETE /members/${cy.id}`,
  ];
  const members = [
    'GET ',
    'GET /events',
    'POST /events',
    'GET /dailies',
    'POST /races/1/results',
    'POST /races/1/progress',
    'POST /fred/1/moves',
  ];
  const ask = (route, player) =>
    room.call(...route.split(' '), player, route.startsWith('POST') ? QUEENER : undefined);
  for (const route of [...hosts, ...members]) {
    expect((await ask(route, {})).status, route).toBe(401);
    expect((await ask(route, stranger)).body, route).toEqual({
      error: 'Only its members can see or use this room.',
      reason: 'not-member',
      code: 'not-member',
    });
  }
  for (const route of hosts) expect(verdictOf(await ask(route, bo)), route).toBe('403 not-host');
});

test('one who leaves may return', async () => {
  const room = await openTestRoom();
  const [, bo] = room.players;
  expect((await room.call('DELETE', `/members/${bo.id}`, bo)).status).toBe(204);
  expect(verdictOf(await room.call('GET', '', bo))).toBe('403 not-member');
  expect((await room.post('/members', bo)).status).toBe(201);
});

test('one who is removed stays out under a new code, until the host lets them back', async () => {
  const room = await openTestRoom();
  const [ada, bo, cy] = room.players;
  expect((await room.call('DELETE', `/members/${cy.id}`, ada)).status).toBe(204);
  const { code } = (await room.post('/code', ada)).body;
  expect(verdictOf(await room.post('/members', cy))).toBe('404 no-room');
  expect((await room.hall.get('/rooms', bo)).rooms).toMatchObject([{ code }]);
  room.code = code;
  expect(verdictOf(await room.post('/members', cy))).toBe('403 removed');
  const { body } = await room.post(`/members/${cy.id}`, ada);
  expect([namesIn(body), body.gate.removed]).toEqual([['Ada', 'Bo', 'Cy'], []]);
  expect(verdictOf(await room.post(`/members/${(await room.hall.join()).id}`, ada))).toBe('404 no-member');
});

test('after a removal newcomers wait for the host, at whichever process they ask', async () => {
  const room = await openTestRoom();
  const [ada, bo, cy] = room.players;
  const other = await openTestHall({ place: room.hall.place });
  const knock = ({ token }) => other.call('POST', `/rooms/${room.code}/members`, { token, body: {} });
  const stream = await room.watch(ada);
  await room.call('DELETE', `/members/${cy.id}`, ada);
  const [again, di, ed] = [await other.join('Cy'), await other.join('Di'), await other.join('Ed')];
  for (const player of [again, di, ed, ed])
    expect(await knock(player)).toMatchObject({ status: 202, body: { waiting: true } });
  await stream.sees('room', { gate: { waiting: [{ name: 'Cy (2)' }, { name: 'Di' }, { name: 'Ed' }] } });
  expect([verdictOf(await room.call('GET', '', di)), (await room.view(bo)).gate]).toEqual([
    '403 waiting',
    null,
  ]);

  await room.post(`/members/${di.id}`, ada);
  await room.call('DELETE', `/members/${again.id}`, ada);
  expect([(await knock(di)).status, verdictOf(await knock(again))]).toEqual([200, '403 removed']);
  // Nor does the gate open because those who were removed have deleted themselves.
  await other.call('DELETE', '/me', cy);
  expect((await room.view()).gate.isShut).toBe(true);

  await room.call('DELETE', '/gate', ada);
  expect(namesIn((await knock(await other.join('Flo'))).body)).toEqual(['Ada', 'Bo', 'Di', 'Ed', 'Flo']);
  expect(verdictOf(await knock(again))).toBe('403 removed');
});

test('the operator gives a host who has lost their token a way back in', async () => {
  const room = await openTestRoom();
  const [code] = /[\dA-Z]{8}/.exec(await rejoin(room.code.toLowerCase(), room.hall));
  const { body: device } = await room.hall.call('POST', `/links/${code}`, { body: {} });
  expect(await room.view(device)).toMatchObject({ you: room.players[0].id, hostId: room.players[0].id });
  await expect(rejoin('N0SVCH00', room.hall)).rejects.toMatchObject({ code: 'unknown-room' });
});

test('the host cannot leave, but closes the room', async () => {
  const room = await openTestRoom();
  const [ada, bo] = room.players;
  expect(verdictOf(await room.call('DELETE', `/members/${ada.id}`, ada))).toBe('409 host-stays');
  expect(verdictOf(await room.call('DELETE', `/members/0${ada.id}`, ada))).toBe('404 no-member');
  await room.post('/races', ada, QUEENER);
  expect((await room.call('DELETE', '', ada)).status).toBe(204);
  expect(verdictOf(await room.call('GET', '', bo))).toBe('404 no-room');
  expect(await room.hall.get('/rooms', bo)).toEqual({ rooms: [] });
});

test('removing a player from the hall takes their seats, and hands on the rooms that they host', async () => {
  const room = await openTestRoom();
  const [ada, bo, cy] = room.players;
  await removePlayer(bo.id, room.hall);
  expect(namesIn(await room.view())).toEqual(['Ada', 'Cy']);
  await room.hall.call('DELETE', '/me', ada);
  expect(await room.view(cy)).toMatchObject({ hostId: cy.id, members: [{ name: 'Cy' }] });
});

test.each(['%00', 'a%00b', '9'.repeat(30), '1.0', '-1'])('%s is no code and no id', async (text) => {
  const { hall, players, call } = await openTestRoom();
  const replies = [
    await hall.call('GET', `/rooms/${text}`, players[0]),
    await hall.call('GET', `/designs/${text}`),
    await hall.call('DELETE', `/me/devices/${text}`, players[0]),
  ];
  for (const kind of ['members', 'races', 'fred'])
    replies.push(await call('DELETE', `/${kind}/${text}`, players[0]));
  expect(replies.map(({ status }) => status)).toEqual(Array(6).fill(404));
});

test('a room holds 100, even when more arrive at once', async () => {
  const room = await openTestRoom(['Ada']);
  const crowd = await Promise.all(Array.from({ length: 101 }, () => room.hall.join()));
  const verdicts = (await Promise.all(crowd.map((player) => room.post('/members', player)))).map(verdictOf);
  expect(verdicts.toSorted()).toEqual([...Array(99).fill('201'), '409 room-full', '409 room-full']);
});

test('a player is in 20 rooms at most', async () => {
  const room = await openTestRoom(['Ada']);
  const keen = await room.hall.join();
  const shut = await openTestRoom(['Di', 'Gone'], room.hall);
  const [di, gone] = shut.players;
  await shut.call('DELETE', `/members/${gone.id}`, di);
  expect((await shut.post('/members', keen)).status).toBe(202);
  const make = () => room.hall.call('POST', '/rooms', { token: keen.token, body: { name: 'Another' } });
  for (let made = 0; made < 20; made++) expect((await make()).status).toBe(201);
  expect(verdictOf(await make())).toBe('409 too-many-rooms');
  expect(verdictOf(await room.post('/members', keen))).toBe('409 too-many-rooms');
  expect(verdictOf(await shut.post(`/members/${keen.id}`, di))).toBe('409 guest-in-too-many');
  await shut.call('DELETE', '/gate', di);
  expect((await shut.view()).members).toHaveLength(1);
});

test('after 30 wrong codes a player waits, even with a right one, but keeps their own rooms', async () => {
  const room = await openTestRoom();
  const other = await openTestRoom(['Di'], room.hall);
  const [, bo, cy] = room.players;
  for (let tried = 0; tried < 30; tried++) {
    expect((await room.hall.get('/rooms/N0SVCH00', bo)).reason).toBe('no-room');
  }
  expect(verdictOf(await other.post('/members', bo))).toBe(
    '429 Too many wrong codes. Try again in 600 seconds.',
  );
  expect((await room.view(bo)).name).toBe('Class 4');
  expect((await other.post('/members', cy)).status).toBe(201);
  room.hall.time.now += 600_000;
  expect((await other.post('/members', bo)).status).toBe(201);
});

test('a room keeps every race and result, however long it stands idle or the clock says that it has', async () => {
  const room = await openTestRoom();
  const { hall } = room;
  const [ada, bo] = room.players;
  for (const id of [1, 2]) {
    await room.post('/races', ada, QUEENER);
    hall.time.now += 5000;
    await room.post(`/races/${id}/results`, bo, { solution: QUEENS });
  }
  await hall.restartAt(hall.time.now + 3650 * DAY);
  await openTestRoom(['Di'], hall);
  expect((await room.view(bo)).race).toMatchObject({ id: '2', results: [{ name: 'Bo', seconds: 1 }] });
  expect((await room.call('GET', '/history/1', ada)).body.attempts).toMatchObject([
    { player: bo.id, seconds: 1 },
  ]);
});
