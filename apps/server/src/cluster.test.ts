// Two real processes as one server.
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUp, removePlayer } from './admin.ts';
import { folderWith } from './testing/folders.ts';
import { clientOf, NEXT_MONDAY, WEDNESDAY } from './testing/hall.ts';
import { isPostgres, newPlace } from './testing/places.ts';
import { startPostgres } from './testing/postgres.ts';
import { spawnHall } from './testing/process.ts';
import { startRoundRobin } from './testing/proxy.ts';
import { openTestRoom, QUEENER, QUEENS } from './testing/room.ts';

const PATIENTLY = { timeout: 60_000 };
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const countOf = (replies, status) => replies.filter((reply) => reply.status === status).length;

/** Both start at the same moment, on a database with no tables. */
async function startCluster(place) {
  const clockFile = join(folderWith(), 'now');
  function setClock(now) {
    writeFileSync(`${clockFile}.next`, String(now));
    renameSync(`${clockFile}.next`, clockFile);
  }
  setClock(WEDNESDAY);
  const processes = await times(2, async () => {
    const started = await spawnHall({ ...place, clockFile, rateLimit: true, isQuiet: true });
    onTestFinished(started.kill);
    return started;
  });
  const url = await startRoundRobin(() => processes.map((each) => each.url));
  return { ...clientOf(() => url), url: () => url, processes, setClock };
}

test('turns, limits and the week’s settling hold across two processes, beside a backup and a removal', async () => {
  const place = await newPlace();
  const hall = await startCluster(place);
  const room = await openTestRoom(['Ada', 'Bo', 'Cy'], hall);
  const [ada, bo] = room.players;

  const [first, second] = [await room.watch(ada), await room.watch(bo)];
  await first.sees('room', { members: [{ online: true }, { online: true }, { online: false }] });
  const { id } = (await room.post('/fred', ada, { mode: 'duel', players: [ada.id, bo.id] })).body;
  await room.post(`/fred/${id}/moves`, bo, { step: 0, move: 'go' });
  const presses = await times(4, (move) => room.post(`/fred/${id}/moves`, ada, { step: 1, move }));
  expect([countOf(presses, 201), countOf(presses, 409)]).toEqual([1, 3]);
  for (const stream of [first, second]) await stream.sees('room', { fred: { step: 2 } });

  const designs = [];
  for (const [index, player] of room.players.entries())
    designs.push(await hall.rated(player, [5 - index, 4, 4]));
  const [hasty, rude] = [await hall.join(), await hall.join()];
  const [judged] = await Promise.all([
    times(70, () => hall.judge(hasty, designs[0], 5)),
    backUp(join(folderWith(), 'copy.db'), place),
    removePlayer(rude.id, { ...place, clock: () => WEDNESDAY }),
  ]);
  expect([201, 200, 429].map((status) => countOf(judged, status))).toEqual([1, 59, 10]);
  const guesses = await times(70, () => hall.call('GET', '/links/WRONG'));
  expect([404, 429].map((status) => countOf(guesses, status))).toEqual([60, 10]);

  hall.setClock(NEXT_MONDAY);
  await times(10, hall.passes);
  expect(await times(2, hall.passes)).toEqual(Array(2).fill(['2026-03-02 Ada', '2026-03-02 Bo']));
  expect(await hall.race()).toEqual(['Cy 5']);
}, 240_000);

test('with one process killed in the middle of a race, the other has every result and who has gone', async () => {
  const hall = await startCluster(await newPlace());
  const room = await openTestRoom(
    Array.from({ length: 20 }, (_, index) => `Pupil ${index}`),
    hall,
  );
  const [ada, bo] = room.players;
  const streams = [await room.watch(ada), await room.watch(bo)];
  const race = (await room.post('/races', ada, QUEENER)).body;
  for (const player of [ada, bo])
    await room.post(`/races/${race.id}/progress`, player, { done: 1, total: 4 });
  const progress = { [ada.id]: [1, 4], [bo.id]: [1, 4] };
  for (const stream of streams)
    await expect
      .poll(() => Object.assign({}, ...stream.all('progress').map((event) => event.progress)), PATIENTLY)
      .toEqual(progress);

  hall.setClock(race.startsAt + 1000);
  const finish = (player) => room.post(`/races/${race.id}/results`, player, { solution: QUEENS });
  const acknowledged = [];
  await Promise.allSettled(
    room.players.map(async (player) => {
      const { body } = await finish(player);
      if (acknowledged.push(body) === 5) await hall.processes.pop().kill();
    }),
  );
  expect((await room.view()).race).toMatchObject({ progress, results: expect.arrayContaining(acknowledged) });
  for (const player of room.players) expect((await finish(player)).status).toBeOneOf([200, 201]);

  const lost = await Promise.race(streams.map(({ ended }, index) => ended.then(() => index)));
  const seen = () => streams[1 - lost].all('room').at(-1);
  await expect
    .poll(() => [seen().race.results.length, seen().members[lost].online], PATIENTLY)
    .toEqual([20, false]);
}, 240_000);

test.runIf(isPostgres)(
  'a race and its limits go on across a crash of the database',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    const hall = await startCluster({ data: folderWith(), database: postgres.url });
    const room = await openTestRoom(['Ada', 'Bo'], hall);
    const [ada, bo] = room.players;
    const race = (await room.post('/races', ada, QUEENER)).body;
    await times(40, () => hall.call('GET', '/links/WRONG'));
    hall.setClock(race.startsAt + 1000);
    const finish = (player) => room.post(`/races/${race.id}/results`, player, { solution: QUEENS });
    await finish(ada);
    const streams = [await room.watch(ada), await room.watch(bo)];
    for (const stream of streams)
      await stream.sees('room', {
        members: [{ online: true }, { online: true }],
        race: { results: [{ name: 'Ada' }] },
      });

    await postgres.stop();
    expect(await times(2, () => finish(bo))).toMatchObject(
      Array(2).fill({ status: 503, body: { obstacle: 'away' } }),
    );
    await postgres.start();
    expect((await finish(bo)).status).toBe(201);
    // As a page does, if its stream ended while the database was away.
    for (const [index, stream] of streams.entries()) {
      const open = stream.reply.destroyed ? await room.watch(room.players[index]) : stream;
      await open.sees('room', { race: { results: [{ name: 'Ada' }, { name: 'Bo' }] } });
    }
    expect(countOf(await times(30, () => hall.call('GET', '/links/WRONG')), 429)).toBe(10);
  },
  240_000,
);
