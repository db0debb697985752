import { expect, test } from 'vitest';
import { openTestHall } from '../testing/hall.ts';

test.each([
  ['new', 'DCBA'],
  ['best', 'BDCA'],
  ['needs-judges', 'CADB'],
])('sorting by %s gives %s', async (sort, order) => {
  const hall = await openTestHall();
  const ada = await hall.join();
  for (const [title, ratings] of Object.entries({ A: [1], B: [5, 4], C: [], D: [3] })) {
    await hall.rated(ada, ratings, { title });
  }
  const { designs } = await hall.get(`/designs?sort=${sort}`);
  expect(designs.map(({ title }) => title).join('')).toBe(order);
});

test.each(['new', 'best', 'needs-judges'])(
  'pages by %s give each design once while more open',
  async (sort) => {
    const hall = await openTestHall({ rateLimit: false });
    const ada = await hall.join();
    const ids = [];
    for (let made = 0; made < 60; made++)
      ids.push((await hall.rated(ada, made % 3 ? [] : [(made % 5) + 1])).id);

    const seen = [];
    for (let cursor = ''; cursor !== null;) {
      const { designs, next } = await hall.get(`/designs?sort=${sort}&cursor=${cursor}`);
      expect(designs.length).toBeLessThanOrEqual(24);
      seen.push(...designs.map(({ id }) => id));
      await hall.publish(ada);
      cursor = next;
    }
    expect(seen.filter((id) => ids.includes(id)).sort()).toEqual(ids.sort());
  },
);

test('a design is found by its gems, wherever they sit', async () => {
  const hall = await openTestHall();
  const table = { board: 'RE-ER-RE', swaps: 1, solution: [[1, 0, 1, 1]] };
  const { body: design } = await hall.publish(await hall.join(), table);
  expect(await hall.get('/designs?board=...-.RE-.ER-.RE')).toEqual({ designs: [design], next: null });
  expect((await hall.get('/designs?board=ST-TS-ST')).designs).toEqual([]);
  expect((await hall.call('GET', '/designs?board=RE-X')).status).toBe(422);
});
