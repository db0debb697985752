import { gemology } from '@parlour/gemology/text';
import { queener } from '@parlour/queener/text';
import { weathervane } from '@parlour/weathervane/text';
import { expect, test } from 'vitest';
import { openTestRoom, verdictOf } from '../testing/room.ts';

const RULES = { gemology, queener, weathervane };
const TODAY = '2026-03-04';

function post({ hall }, { token }, game, day, more = {}) {
  const { options, make, help } = RULES[game];
  const { queens, turns, swaps } = help.answer(make.generate(options.daily(day)));
  const solution = queens ?? turns ?? swaps;
  return hall.call('POST', '/dailies', { token, body: { game, day, score: 90, solution, ...more } });
}

test('a daily shows in all the player’s rooms for a week, with help marked, and the first result stands', async () => {
  const room = await openTestRoom(['Ada', 'Bo']);
  const other = await openTestRoom(['Di'], room.hall);
  const [ada, bo] = room.players;
  const stream = await room.watch(ada);
  expect((await post(room, bo, 'queener', TODAY, { assisted: true })).status).toBe(201);
  await stream.sees('room', { dailiesAt: room.hall.time.now });
  expect(await post(room, bo, 'queener', TODAY, { score: 5 })).toMatchObject({
    status: 200,
    body: { score: 90, assisted: true },
  });
  await post(room, bo, 'gemology', '2026-03-02');
  await post(room, bo, 'weathervane', '2026-02-25');
  await other.post('/members', bo);

  const dailies = [
    { game: 'gemology', day: '2026-03-02', score: 90, assisted: false },
    { game: 'queener', day: TODAY, score: 90, assisted: true },
  ];
  const table = (await room.call('GET', '/dailies', ada)).body;
  expect([table.days.length, table.days[0], table.days[6]]).toEqual([7, '2026-02-26', TODAY]);
  expect(table.members).toEqual([
    { id: ada.id, name: 'Ada', dailies: [] },
    { id: bo.id, name: 'Bo', dailies },
  ]);
  expect((await other.call('GET', '/dailies', bo)).body.members[1].dailies).toEqual(dailies);
  const yesterday = (await room.call('GET', '/dailies?day=2026-03-03', ada)).body;
  expect(yesterday.members[1].dailies.map(({ game }) => game)).toEqual(['weathervane', 'gemology']);
});

test('a daily is replayed on its own day’s board, and a score that it does not bear out is refused', async () => {
  const room = await openTestRoom(['Ada']);
  const [ada] = room.players;
  for (const game of Object.keys(RULES)) {
    expect((await post(room, ada, game, '2026-03-02', { day: '2026-03-03' })).status, game).toBe(422);
  }
  expect(verdictOf(await post(room, ada, 'weathervane', TODAY, { score: 1 }))).toContain(
    '422 The score is 1, but',
  );
  expect(verdictOf(await post(room, ada, 'weathervane', TODAY, { day: '2026-03-07' }))).toBe(
    '422 Rooms take the dailies from 2026-02-24 to 2026-03-06, not 2026-03-07.',
  );
  expect((await post(room, ada, 'weathervane', TODAY, { day: '2026-02-30' })).status).toBe(400);
  expect((await room.call('GET', '/dailies?day=today', ada)).status).toBe(400);
  expect((await room.call('GET', '/dailies', ada)).body.members[0].dailies).toEqual([]);
});
