import { expect, test } from 'vitest';
import { openTestHall } from '../testing/hall.ts';
import { openTestRoom, QUEENER, verdictOf } from '../testing/room.ts';

test('others are answered while a worker makes a slow daily, and a worker’s refusal keeps its cause', async () => {
  const hall = await openTestHall({ searches: undefined });
  hall.time.now = Date.parse('2028-01-09T12:00:00Z');
  const { post, players } = await openTestRoom(['Ada'], hall);
  const body = { game: 'queener', day: '2028-01-09', score: 1, solution: [0] };
  let verdict;
  const posting = hall
    .call('POST', '/dailies', { ...players[0], body })
    .then((reply) => (verdict = verdictOf(reply)));
  for (let asked = 0; asked < 5; asked++) expect((await hall.call('GET', '/standings')).status).toBe(200);
  expect(verdict).toBeUndefined();
  expect(await posting).toContain('422 The solution has 1 queen');

  expect((await post('/races', players[0], QUEENER)).body).toMatchObject(QUEENER);
  const refused = await post('/races', players[0], { ...QUEENER, board: 'ABCC-CCCC-DDDD-DDDD' });
  expect(verdictOf(refused)).toContain('422 This board has no solution');
});
