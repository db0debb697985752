import { expect, onTestFinished, test, vi } from 'vitest';
import { removePlayer } from '../admin.ts';
import { newPlace, openBeside } from '../testing/places.ts';
import { openTestRoom, QUEENER, verdictOf } from '../testing/room.ts';
import { createLive } from './live.ts';

const online = (...flags) => ({ members: flags.map((flag) => ({ online: flag })) });

function fakeIntervals() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
}

test('a stream opens with the whole room, and follows who comes and goes and what changes', async () => {
  const room = await openTestRoom();
  const [ada, bo] = room.players;
  const first = await room.watch(ada);
  expect(first.reply.headers).toMatchObject({
    'content-type': 'text/event-stream',
    'x-accel-buffering': 'no',
    'x-content-type-options': 'nosniff',
  });
  await first.sees('room', { ...(await room.view()), ...online(true, false, false) });
  const second = await room.watch(bo);
  await first.sees('room', online(true, true, false));
  const { code } = (await room.post('/code', ada)).body;
  await second.sees('room', { code, you: bo.id });
  second.reply.destroy();
  await first.sees('room', online(true, false, false));
});

test('a stream ends with the reason when its member is removed or leaves, or the room closes', async () => {
  const room = await openTestRoom();
  const [ada, bo, cy] = room.players;
  const streams = await Promise.all(room.players.map(room.watch));
  await room.call('DELETE', `/members/${bo.id}`, ada);
  await room.call('DELETE', `/members/${cy.id}`, cy);
  await Promise.all([streams[1].ended, streams[2].ended]);
  await room.call('DELETE', '', ada);
  await streams[0].ended;
  expect(streams.map(({ events }) => events.at(-1))).toEqual(
    ['closed', 'removed', 'left'].map((reason) => ({ name: 'end', data: { reason } })),
  );
});

test('progress reaches the room and latecomers, and has a limit of its own', async () => {
  const room = await openTestRoom();
  const [ada, bo, cy] = room.players;
  const { id } = (await room.post('/races', ada, QUEENER)).body;
  const stream = await room.watch(ada);
  const elsewhere = await openTestRoom(['Di'], room.hall);
  const outsider = await elsewhere.watch(elsewhere.players[0]);

  const report = (player, done) => room.post(`/races/${id}/progress`, player, { done, total: 600 });

  for (let done = 1; done <= 600; done++) expect((await report(bo, done)).status).toBe(204);
  expect(verdictOf(await report(bo, 0))).toBe(
    '429 Too many moves from this player. Try again in 60 seconds.',
  );
  await stream.sees('progress', { race: id, progress: { [bo.id]: [600, 600] } });
  expect((await report(cy, 601)).status).toBe(400);
  await report(cy, 2);
  await stream.sees('progress', { progress: { [cy.id]: [2, 600] } });
  expect(Object.keys(stream.all('progress').at(-1).progress)).toEqual([cy.id]);

  expect(outsider.all('progress')).toEqual([]);
  expect((await room.post('/members', bo)).status).toBe(200);

  await (
    await room.watch(cy)
  ).sees('room', { race: { progress: { [bo.id]: [600, 600], [cy.id]: [2, 600] } } });
  await room.post('/races', ada, QUEENER);
  expect((await room.view()).race.progress).toEqual({});
  expect(verdictOf(await report(cy, 3))).toBe('404 no-race');
});

test('reports are refused as soon as their member is removed', async () => {
  const room = await openTestRoom();
  const [ada, bo] = room.players;
  const { id } = (await room.post('/races', ada, QUEENER)).body;
  const report = async (player) =>
    verdictOf(await room.post(`/races/${id}/progress`, player, { done: 1, total: 4 }));
  expect([await report(bo), await report(await room.hall.join())]).toEqual(['204', '403 not-member']);
  await room.call('DELETE', `/members/${bo.id}`, ada);
  expect(await report(bo)).toBe('403 removed');
  expect((await room.view()).race.progress).toEqual({});
});

test('a player’s ninth stream replaces their oldest', async () => {
  const room = await openTestRoom(['Ada']);
  const streams = [];
  for (let opened = 0; opened < 9; opened++) streams.push(await room.watch(room.players[0]));
  await streams[0].ended;
  await streams[8].sees('room', online(true));
  expect(streams.flatMap(({ all }) => all('end'))).toEqual([{ reason: 'replaced' }]);
});

test('there are 3,000 streams for an address and 5,000 in all', async () => {
  const live = await createLive(await openBeside(await newPlace()), Date.now, () => {});
  onTestFinished(live.close);
  const open = (count, address) =>
    Array.from({ length: count }, (_, index) => {
      live.checkRoomFor(address);
      return live.watch(String(index % 50), { player: address + index, address, send() {}, end() {} });
    });
  const [stopFirst] = open(3000, 'school');
  expect(() => open(1, 'school')).toThrow('too-many-streams');
  open(2000, 'office');
  expect(() => open(1, 'home')).toThrow('too-many-streams');
  stopFirst();
  expect(open(1, 'home')).toHaveLength(1);
});

test('a quiet stream is pinged, and ends if its player is removed from the hall', async () => {
  fakeIntervals();
  const room = await openTestRoom();
  const stream = await room.watch(room.players[1]);
  vi.advanceTimersByTime(15_000);
  await stream.sees('ping', { now: room.hall.time.now });
  await removePlayer(room.players[1].id, room.hall);
  vi.advanceTimersByTime(1000);
  await stream.ended;
  expect(stream.events.at(-1).name).toBe('end');
});

test('asking for a stream’s headers alone leaves nobody online', async () => {
  const room = await openTestRoom(['Ada']);
  expect((await room.call('HEAD', '/events', room.players[0])).status).toBe(200);
  await expect.poll(room.view).toMatchObject(online(false));
});

test('a stop ends streams whole and closes their connections, without telling pages to stay away', async () => {
  const room = await openTestRoom();
  const stream = await room.watch(room.players[0]);
  await Promise.all([room.hall.stop(), stream.ended]);
  expect([stream.reply.complete, stream.reply.headers.connection]).toEqual([true, 'close']);
  expect(stream.all('end')).toEqual([]);
  expect(room.hall.warnings).toEqual([]);
});
