import { expect, test } from 'vitest';
import { openTestHall } from '../testing/hall.ts';
import { openBeside, storedText } from '../testing/places.ts';
import { openTestRoom, QUEENER } from '../testing/room.ts';

async function statusesOf(count, request) {
  const statuses = new Set();
  for (let sent = 0; sent < count; sent++) statuses.add((await request(sent)).status);
  return [...statuses];
}

/** Writes that arrive together share a sync, which makes a thousand of them quick. */
async function statusesOfThousand(request) {
  const lanes = Array.from({ length: 50 }, (_, lane) => statusesOf(20, () => request(lane)));
  return [...new Set((await Promise.all(lanes)).flat())];
}

const joinFrom = (hall, address) =>
  hall.call('POST', '/players', { body: { name: 'Ada' }, headers: { 'X-Forwarded-For': address } });

test('a player has 60 writes a minute, is told when to return, and holds nobody else up', async () => {
  const hall = await openTestHall();
  const design = await hall.rated(await hall.join(), []);
  const hasty = await hall.join();
  expect(await statusesOf(60, () => hall.judge(hasty, design, 3))).toEqual([201, 200]);

  hall.time.now += 15_000;
  const refused = await hall.judge(hasty, design, 5);
  expect([refused.status, refused.headers['retry-after']]).toEqual([429, '45']);
  expect(refused.body).toEqual({
    error: 'Too many requests from this player. Try again in 45 seconds.',
    code: 'too-many',
    limit: 'player',
    seconds: 45,
  });
  expect((await hall.get(`/designs/${design.id}`)).score).toBe(1);
  expect((await hall.judge(await hall.join(), design, 3)).status).toBe(201);

  hall.time.now += 45_000;
  expect((await hall.judge(hasty, design, 5)).status).toBe(200);
});

test('a class of 40 can join, publish and all judge each other within a minute', async () => {
  const hall = await openTestHall();
  const pupils = await Promise.all(Array.from({ length: 40 }, () => hall.join()));
  const designs = await Promise.all(pupils.map((pupil) => hall.rated(pupil, [])));
  for (const pupil of pupils) {
    const others = designs.filter(({ designerId }) => designerId !== pupil.id);
    const replies = await Promise.all(others.map((design) => hall.judge(pupil, design, 4)));
    expect(replies.map(({ status }) => status)).toEqual(Array(39).fill(201));
  }
});

test('an address has 3,000 writes a minute, counting those without a token', async () => {
  const hall = await openTestHall();
  const write = () => hall.close({}, { id: 1 });
  expect(await statusesOf(3000, write)).toEqual([401]);
  expect((await write()).body.error).toBe('Too many requests from this address. Try again in 60 seconds.');
});

test('a forwarded address is ignored without the flag', async () => {
  const hall = await openTestHall();
  expect(await statusesOfThousand((sent) => joinFrom(hall, `192.0.2.${sent}`))).toEqual([201]);
  expect((await joinFrom(hall, '192.0.2.250')).status).toBe(429);
});

test("with the flag, only the proxy's own entry is believed", async () => {
  const hall = await openTestHall({ trustProxy: true });
  expect(await statusesOfThousand((sent) => joinFrom(hall, `192.0.2.${sent}, 203.0.113.1`))).toEqual([201]);
  expect((await joinFrom(hall, '192.0.2.250, 203.0.113.1')).status).toBe(429);
  expect((await joinFrom(hall, '203.0.113.2')).status).toBe(201);
});

test('the limits can be lifted', async () => {
  const hall = await openTestHall({ rateLimit: false });
  const designer = await hall.join();
  expect(await statusesOfThousand(() => joinFrom(hall, '192.0.2.1'))).toEqual([201]);
  expect(await statusesOf(61, () => hall.publish(designer))).toEqual([201]);
});

test('a restart clears no count, and while the database is locked a process counts alone', async () => {
  const hall = await openTestHall();
  const guess = () => hall.call('GET', '/links/WRONG');
  expect(await statusesOf(58, guess)).toEqual([404]);
  await hall.restartAt(hall.time.now);
  expect(await statusesOf(1, guess)).toEqual([404]);
  await (await openBeside(hall)).write(async () => expect(await statusesOf(2, guess)).toEqual([404, 429]));
  expect(await storedText(hall)).not.toContain('127.0.0.1');
});

test('a burst of reports to two servers is let through, up to their limit together', async () => {
  const room = await openTestRoom(['Ada']);
  const halls = [room.hall, await openTestHall({ place: room.hall.place })];
  const [{ token }] = room.players;
  await room.post('/races', { token }, QUEENER);
  const report = (index) =>
    halls[index % 2].call('POST', `/rooms/${room.code}/races/1/progress`, {
      token,
      body: { done: 0, total: 1 },
    });
  const burst = await Promise.all(Array.from({ length: 100 }, (_, index) => report(index)));
  expect(burst.map(({ status }) => status)).toEqual(Array(100).fill(204));
  expect(await statusesOf(500, report)).toEqual([204]);
  expect(await statusesOf(2, report)).toEqual([429]);
});
