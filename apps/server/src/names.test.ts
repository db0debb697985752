import { expect, test } from 'vitest';
import { openTestHall } from './testing/hall.ts';

test('players of one name are numbered in the hall, and nobody takes another’s number', async () => {
  const hall = await openTestHall();
  const players = [];
  for (const name of ['Bo', 'Ada', 'ａda ', 'Ada (2)', 'Cy (2)']) players.push(await hall.join(name));
  for (const player of players) await hall.publish(player);
  const rename = ({ token }, name) => hall.call('PATCH', '/me', { token, body: { name } });
  await rename(players[0], 'Ada');
  await rename(players[1], 'ADA');
  const numbers = (rows) => rows.map(({ namesake }) => namesake);
  expect(numbers((await hall.get('/designs')).designs).toReversed()).toEqual([4, 1, 2, 3, 2]);
  expect(numbers((await hall.get('/standings')).scores)).toEqual([4, 1, 2, 3, 2]);
});

test('namesakes who join two processes at once get a number each', async () => {
  const hall = await openTestHall();
  const other = await openTestHall({ place: hall.place });
  const players = await Promise.all([hall, other, hall, other, hall, other].map((each) => each.join('Ada')));
  const numbers = [];
  for (const player of players) numbers.push((await hall.publish(player)).body.namesake);
  expect(numbers.toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
});
