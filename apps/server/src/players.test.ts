import { expect, test, vi } from 'vitest';
import { deletePlayer } from './players.ts';
import { openTestHall, WEDNESDAY } from './testing/hall.ts';
import { openBeside, storedText } from './testing/places.ts';

test('a token alone finds its player, designs and ratings, as on another device', async () => {
  const hall = await openTestHall();
  const joined = await hall.call('POST', '/players', { body: { name: 'Ada' } });
  const design = await hall.rated(joined.body, []);
  await hall.judge(joined.body, await hall.rated(await hall.join('Ada'), []), 4);
  expect(joined.status).toBe(201);
  expect(await hall.get('/me', joined.body)).toEqual({
    id: joined.body.id,
    name: 'Ada',
    passed: null,
    designs: [design],
    ratings: { 2: 4 },
  });
});

test('the token is nowhere on the disk', async () => {
  const hall = await openTestHall();
  const { token } = await hall.join('Ada Findable');
  const disk = await storedText(hall);
  expect(disk).toContain('Ada Findable');
  expect(disk).not.toContain(token);
});

test.each([undefined, 'made-up'])('every write is refused with the token %s', async (token) => {
  const hall = await openTestHall();
  const design = await hall.rated(await hall.join(), []);
  const stranger = { token };
  const replies = [hall.publish(stranger), hall.judge(stranger, design, 5), hall.close(stranger, design)];
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([401, 401, 401]);
  expect((await hall.get('/designs')).designs).toEqual([design]);
});

test('writes that were waiting while their player was deleted are refused, and are no fault', async () => {
  const clock = vi.fn(() => WEDNESDAY);
  const hall = await openTestHall({ rateLimit: false, clock });
  const [ada, bo] = [await hall.join('Ada'), await hall.join('Bo')];
  const design = await hall.rated(bo, []);
  const post = (path, { token }) => hall.call('POST', path, { token, body: { name: 'Class 4' } });
  const { code } = (await post('/rooms', bo)).body;
  const requests = [
    () => hall.publish(ada),
    () => hall.judge(ada, design, 5),
    () => post('/rooms', ada),
    () => post(`/rooms/${code}/members`, ada),
  ];

  const replies = [];
  await (
    await openBeside(hall)
  ).write(async (db) => {
    await deletePlayer(db, WEDNESDAY, ada.id);
    for (const request of requests) {
      // The server reads its clock as it looks up a token.
      clock.mockClear();
      replies.push(request());
      await vi.waitFor(() => expect(clock).toHaveBeenCalled(), { timeout: 5000 });
    }
  });
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([401, 401, 401, 401]);
  expect(hall.warnings).toEqual([]);
});
