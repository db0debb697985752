import { island } from '@parlour/island/text';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { openTestRoom, QUEENER, QUEENS, verdictOf } from '../../testing/room.ts';

const VANES = { game: 'weathervane', board: '{"start":[7,6],"links":[[1],[]],"pinned":[],"target":0}' };
const PACK = { title: 'Monday', puzzles: [{ ...QUEENER, title: 'Corners' }, VANES] };

async function openLesson(what, body, names?) {
  const room = await openTestRoom(names);
  const set = await room.post(`/${what}`, room.players[0], body);
  expect(verdictOf(set)).toBe('201');
  const { id, activity = id } = set.body;
  const get = async (path, player = room.players[0]) => (await room.call('GET', path, player)).body;
  async function csv() {
    const reply = await fetch(`${room.hall.url()}/api/rooms/${room.code}/results.csv`, {
      headers: { Authorization: `Bearer ${room.players[0].token}` },
    });
    return Buffer.from(await reply.arrayBuffer()).toString();
  }
  const sheet = (player?, query = '') => get(`/history/${activity}${query}`, player);
  return { room, id, get, csv, sheet, players: room.players, time: room.hall.time };
}

test('a pack is worked through at any pace, beside races, and its wins are checked', async () => {
  const {
    room,
    id,
    get,
    sheet,
    time,
    players: [ada, bo, cy],
  } = await openLesson('packs', PACK);
  const win = async (player, puzzle, solution, more?) =>
    verdictOf(await room.post(`/packs/${id}/results`, player, { puzzle, solution, ...more }));
  const report = (done) =>
    room.post(`/packs/${id}/progress`, cy, { puzzle: 0, done, total: 4, board: { done } });
  await room.post('/races', ada, QUEENER);
  expect((await room.view(bo)).packs).toMatchObject([{ id, title: 'Monday', count: 2 }]);
  expect([await win(bo, 1, [0, 1]), await win(bo, 1, [0, 1], { assisted: true })]).toEqual(['201', '200']);
  expect(await win(bo, 0, [0, 1, 2, 3])).toContain('422');
  expect(await win(bo, 2, [0, 1])).toBe('400 The puzzle must be a whole number from 0 to 1.');

  const began = time.now;
  await report(2);
  time.now += 60_000;
  await report(1);
  await report(2);
  await room.hall.restartAt(time.now);
  expect((await sheet(ada, `?since=${time.now}`)).attempts).toMatchObject([
    { player: cy.id, done: 2, movedAt: began },
  ]);
  const board = `/history/${id}/boards/0/${cy.id}`;
  expect([await get(board), (await get(board, bo)).code]).toEqual([{ board: { done: 2 } }, 'not-host']);

  // A win from home still counts once the pack is closed.
  await room.call('DELETE', `/packs/${id}`, ada);
  expect(await win(cy, 0, QUEENS, { assisted: true })).toBe('201');
  await report(0);
  expect([(await room.view()).packs, await get(board)]).toEqual([[], { board: null }]);
  expect(await sheet(cy)).toMatchObject({
    rows: [
      { name: 'Bo', solved: 1, place: 1 },
      { name: 'Cy', solved: 1, place: 2 },
    ],
    attempts: [{ player: cy.id, isWon: true, assisted: true, done: 4 }],
  });
});

test('reports that come together are all stored before they are answered, and help stays taken', async () => {
  const puzzles = Array(60).fill(VANES);
  const { room, id, sheet, players } = await openLesson('packs', { ...PACK, puzzles });
  const report = (puzzle, assisted) =>
    room.post(`/packs/${id}/progress`, players[1], { puzzle, done: 1, total: 2, assisted });
  await Promise.all(puzzles.map((_, puzzle) => report(puzzle, puzzle === 0)));
  expect((await sheet()).attempts).toHaveLength(60);
  await report(0, false);
  const won = await room.post(`/packs/${id}/results`, players[1], { puzzle: 0, solution: [0, 1] });
  expect(won.body).toMatchObject({ puzzle: 0, assisted: true });
});

test('a bad pack is refused with its puzzle’s number, and a large one is taken', async () => {
  const { room, players } = await openLesson('packs', {
    title: 'Long',
    puzzles: Array(100).fill({ ...VANES, note: 'x'.repeat(900) }),
  });
  for (const [pack, verdict] of [
    [{ puzzles: [QUEENER] }, '400 The pack needs a “title”.'],
    [{ ...PACK, puzzles: [VANES, { ...QUEENER, board: 'AB-AB' }] }, '422 Puzzle 2: The board is smaller'],
    [{ ...PACK, puzzles: [{ game: 'fred', board: 'x' }] }, '400 Puzzle 1: The game must be'],
    [{ ...PACK, puzzles: Array(101).fill(VANES) }, '400 A pack holds up to 100'],
    [{ ...PACK, ranks: 'no' }, '400 "ranks" must be true or false.'],
  ])
    expect(verdictOf(await room.post('/packs', players[0], pack))).toContain(verdict);
  expect(verdictOf(await room.post('/packs', players[1], PACK))).toBe('403 not-host');
});

test('a match goes round by round, ranks an unaided finish first, and keeps its racers through a restart', async () => {
  const {
    room,
    id,
    get,
    sheet,
    time,
    players: [ada, bo, cy],
  } = await openLesson('matches', PACK);
  const first = (await room.view(bo)).race;
  expect(first.match).toEqual({ title: 'Monday', round: 0, rounds: 2 });
  expect((await sheet(bo)).puzzles).toHaveLength(1);
  expect((await room.hall.get('/calls', bo)).calls).toMatchObject([
    { to: 'race', id: first.id, code: room.code },
  ]);
  await room.post(`/races/${first.id}/progress`, bo, { done: 1, total: 4 });
  await room.post(`/races/${first.id}/progress`, bo, { done: 3, total: 4 });
  await room.hall.restartAt(first.startsAt + 1000);
  expect((await room.view(cy)).race.progress).toEqual({ [bo.id]: [3, 4] });

  await room.post(`/races/${first.id}/results`, bo, { solution: QUEENS, assisted: true });
  expect((await room.hall.get('/calls', bo)).calls).toEqual([]);
  time.now += 1000;
  await room.post(`/races/${first.id}/results`, cy, { solution: QUEENS });
  expect((await room.view()).race).toMatchObject({
    results: [{ name: 'Bo' }, { name: 'Cy' }],
    places: { [bo.id]: 2, [cy.id]: 1 },
  });

  const next = () => room.post(`/matches/${id}/rounds`, ada, { puzzle: 1 });
  const [second, again] = [await next(), await next()];
  expect([second.status, again.status, again.body.startsAt]).toEqual([201, 200, second.body.startsAt]);
  time.now += 5000;
  await room.post(`/races/${second.body.id}/results`, bo, { solution: [0, 1] });
  expect((await sheet(cy)).rows).toMatchObject([
    { name: 'Bo', points: 18, place: 1 },
    { name: 'Cy', points: 10, place: 2 },
  ]);
  await room.call('DELETE', `/races/${second.body.id}`, ada);
  expect((await get('/history')).activities).toMatchObject([{ id, kind: 'match', isOpen: false }]);
});

test('with ranks hidden, no route or stream tells a member of another’s work', async () => {
  const {
    room,
    id,
    sheet,
    get,
    time,
    players: [ada, bo, cy],
  } = await openLesson('matches', { ...PACK, ranks: false });
  const [hosts, bos] = [await room.watch(ada), await room.watch(bo)];
  await bos.sees('room', { you: bo.id });
  const { race } = await room.view();
  time.now += 5000;
  await room.post(`/races/${race.id}/progress`, cy, { done: 3, total: 4 });
  await hosts.sees('progress', { progress: { [cy.id]: [3, 4] } });
  await room.post(`/races/${race.id}/results`, cy, { solution: QUEENS });
  const told = [await room.view(bo), (await room.post('/members', bo)).body];
  const second = (await room.post(`/matches/${id}/rounds`, ada, { puzzle: 1 })).body;
  const own = await room.post(`/races/${race.id}/results`, bo, { solution: QUEENS });
  await bos.sees('room', { race: { id: second.id }, earlier: [{ results: [{ id: bo.id }] }] });

  const races = [...told, ...bos.all('room')].flatMap((view) => [view.race, ...view.earlier]);
  expect(
    races.flatMap(({ progress, results }) => [...Object.keys(progress), ...results.map((each) => each.id)]),
  ).not.toContain(cy.id);
  expect(bos.all('progress')).toEqual([]);
  expect(JSON.stringify([races, own.body, await sheet(bo)])).not.toMatch(/"place"|"places":{"|"points"|Cy/);
  expect((await sheet(bo)).attempts).toMatchObject([{ player: bo.id }]);
  expect((await get('/results.csv', bo)).code).toBe('not-host');
  expect((await sheet()).rows).toHaveLength(2);
});

test('the CSV has every member on every puzzle, with accents and no formula, until it is deleted', async () => {
  const names = ['Ada', 'Zoë, "Z"', '=1+1', 'a;@b'];
  const {
    room,
    id,
    csv,
    time,
    players: [ada, zoe, sum, gone],
  } = await openLesson('packs', { ...PACK, title: '-Monday' }, names);
  await room.post(`/packs/${id}/results`, zoe, { puzzle: 0, solution: QUEENS, assisted: true });
  await room.post(`/packs/${id}/progress`, gone, { puzzle: 1, done: 1, total: 2 });
  await room.call('DELETE', `/members/${gone.id}`, gone);
  const race = (await room.post('/races', ada, QUEENER)).body;
  time.now += 6500;
  await room.post(`/races/${race.id}/results`, sum, { solution: QUEENS });

  const text = await csv();
  expect(text).toMatch(
    /^\uFEFFSet \(UTC\),Kind,.*\r\n2026-03-04 12:00:00,pack,'-Monday,1,Corners,queener,Ada,host,/,
  );
  const rows = async () =>
    parse(await csv(), { bom: true, columns: true }).map((row) =>
      [row.Kind, row.Puzzle, row.Member, row.Status, row.Done, row.Help, row.Seconds]
        .filter(Boolean)
        .join(' '),
    );
  const raced = ['race 1 Ada not begun', 'race 1 Zoë, "Z" not begun', "race 1 '=1+1 solved no 2.5"];
  expect(await rows()).toEqual([
    'pack 1 Ada not begun',
    'pack 1 Zoë, "Z" solved yes',
    "pack 1 '=1+1 not begun",
    "pack 1 a;'@b not begun",
    'pack 2 Ada not begun',
    'pack 2 Zoë, "Z" not begun',
    "pack 2 '=1+1 not begun",
    "pack 2 a;'@b unfinished 1 no",
    ...raced,
  ]);
  expect(verdictOf(await room.call('DELETE', `/history/${id}`, zoe))).toBe('403 not-host');
  await room.call('DELETE', `/history/${id}`, ada);
  expect(await rows()).toEqual(raced);
  await room.call('DELETE', '/history', ada);
  expect([await rows(), (await room.view()).race]).toEqual([[], null]);
});

test('a winner who leaves after a race keeps their place, and so does the runner-up', async () => {
  const { room, id, csv, time, players } = await openLesson('races', QUEENER);
  for (const player of players.slice(1)) {
    time.now += 5000;
    await room.post(`/races/${id}/results`, player, { solution: QUEENS });
  }
  await room.call('DELETE', `/races/${id}`, players[0]);
  await room.call('DELETE', `/members/${players[1].id}`, players[1]);
  const rows = parse(await csv(), { bom: true, columns: true });
  expect(rows.map(({ Member, Place }) => Member + Place)).toEqual(['Ada', 'Cy2', 'Bo1']);
});

test('an island is raced, by a plan or by the moves that were made', async () => {
  const { board, plan } = island.help.answer(
    island.make.generate({ size: 8, difficulty: 'easy', seed: 'test' }),
  );
  const { room, id, time, players } = await openLesson('races', { game: 'island', board });
  time.now += 5000;
  const finish = async (player, solution) =>
    (await room.post(`/races/${id}/results`, player, { solution })).status;
  const played = (ran) => [{ move: { type: 'plan', plans: plan }, ran }];
  expect([
    await finish(players[0], plan),
    await finish(players[1], played(1)),
    await finish(players[1], played(7200)),
  ]).toEqual([201, 422, 201]);
  expect(await finish(players[2], played(7201))).toBe(400);
});

test('a second host runs lessons but not the room, which can be handed over', async () => {
  const room = await openTestRoom();
  const [ada, bo, cy] = room.players;
  const change = async (by, { id }, body) => verdictOf(await room.call('PATCH', `/members/${id}`, by, body));
  expect([await change(bo, bo, { role: 'cohost' }), await change(ada, bo, { role: 'cohost' })]).toEqual([
    '403 not-host',
    '200',
  ]);
  expect((await room.post('/packs', bo, PACK)).status).toBe(201);
  expect([await change(bo, bo, { role: 'host' }), verdictOf(await room.call('DELETE', '', bo))]).toEqual([
    '403 not-owner',
    '403 not-owner',
  ]);
  expect(verdictOf(await room.call('DELETE', `/members/${ada.id}`, bo))).toBe('409 host-stays');
  await change(ada, bo, { role: 'host' });
  expect(await room.view(cy)).toMatchObject({ hostId: bo.id, cohostId: ada.id });
  await room.call('DELETE', `/members/${ada.id}`, ada);
  expect((await room.post('/members', ada)).body).toMatchObject({ cohostId: null, gate: null });
});

test('a namesake keeps their number, and a name that a host gives stands', async () => {
  const room = await openTestRoom(['Ada', 'Ann', 'ann']);
  const [ada, first, second] = room.players;
  const names = async () => (await room.view()).members.map(({ name }) => name);
  await room.call('DELETE', `/members/${first.id}`, first);
  expect(await names()).toEqual(['Ada', 'ann (2)']);
  await room.post('/members', first);
  expect(await names()).toEqual(['Ada', 'ann (2)', 'Ann']);
  await room.call('PATCH', `/members/${second.id}`, ada, { name: 'Ann B' });
  for (const { token } of [first, second])
    await room.hall.call('PATCH', '/me', { token, body: { name: 'Ada' } });
  expect(await names()).toEqual(['Ada', 'Ann B', 'Ada (2)']);
});
