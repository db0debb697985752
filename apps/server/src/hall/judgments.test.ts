import { expect, test } from 'vitest';
import { openTestHall, SOLUTION } from '../testing/hall.ts';

async function hallWithDesign() {
  const hall = await openTestHall();
  const [ada, bo] = [await hall.join('Ada'), await hall.join('Bo')];
  const design = await hall.rated(ada, []);
  return { hall, ada, bo, design, tally: () => hall.get(`/designs/${design.id}`) };
}

test.each([
  [1, -1],
  [2, 0],
  [3, 1],
  [4, 2],
  [5, 3],
])('a rating of %i gives %i points', async (rating, score) => {
  const { hall, bo, design, tally } = await hallWithDesign();
  expect((await hall.judge(bo, design, rating)).status).toBe(201);
  expect(await tally()).toMatchObject({ score, judgments: 1 });
});

test('a later judgment replaces the earlier, and retries count once', async () => {
  const { hall, bo, design, tally } = await hallWithDesign();
  const replies = await Promise.all([5, 5, 5].map((rating) => hall.judge(bo, design, rating)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  expect(await tally()).toMatchObject({ score: 3, judgments: 1 });
  expect(await hall.judge(bo, design, 1)).toMatchObject({ status: 200, body: { score: -1, judgments: 1 } });
});

test('any solution within the allowance will do', async () => {
  const { hall, bo, design } = await hallWithDesign();
  expect((await hall.judge(bo, design, 4, SOLUTION.toReversed())).status).toBe(201);
});

test.each([
  [5, SOLUTION.slice(1), 'does not clear the table'],
  [5, [[0, 0, 0, 1], [2, 0, 2, 1], SOLUTION[1]], 'takes 3 swaps, but the allowance is 2'],
  [
    5,
    [
      [0, 0],
      [0, 1],
    ],
    '[row, col, row, col]',
  ],
  [0, SOLUTION, 'from 1 to 5'],
  [6, SOLUTION, 'from 1 to 5'],
  [4.5, SOLUTION, 'from 1 to 5'],
  ['5', SOLUTION, 'from 1 to 5'],
])('bad judgment %# is refused and leaves the earlier one', async (rating, solution, cause) => {
  const { hall, bo, design, tally } = await hallWithDesign();
  await hall.judge(bo, design, 3);
  expect((await hall.judge(bo, design, rating, solution)).body.error).toContain(cause);
  expect(await tally()).toMatchObject({ score: 1, judgments: 1 });
});

test('nobody judges their own design', async () => {
  const { hall, ada, design, tally } = await hallWithDesign();
  expect((await hall.judge(ada, design, 5)).status).toBe(403);
  expect(await tally()).toMatchObject({ score: 0, judgments: 0 });
});
