import { expect, test } from 'vitest';
import { openTestHall } from '../testing/hall.ts';

const TWINS = { title: 'Twins', board: 'RE-ER-RE', swaps: 1, solution: [[1, 0, 1, 1]] };
const SWAP = TWINS.solution[0];

test('a solved design opens, and is served without its solution', async () => {
  const hall = await openTestHall();
  const ada = await hall.join('Ada');
  const { status, body } = await hall.publish(ada, { ...TWINS, board: 're-er-re', swaps: 200 });
  expect(status).toBe(201);
  expect(body).toEqual({
    id: '1',
    title: 'Twins',
    board: 'RE-ER-RE',
    swaps: 200,
    designer: 'Ada',
    namesake: 1,
    designerId: ada.id,
    designerPassed: null,
    score: 0,
    judgments: 0,
    openedAt: '2026-03-04T12:00:00Z',
  });
  expect(await hall.get('/designs/1')).toEqual(body);
  expect(await hall.get('/designs?sort=&cursor=')).toEqual({ designs: [body], next: null });
});

test.each([
  [{ board: 'RE-ER-RX' }, 'is not a gem'],
  [{ board: 'RE-ER-RE-.E' }, 'nothing under it'],
  [{ board: 'RE-RE-RE' }, 'already matched'],
  [{ board: 'RE-ER-RT' }, 'only 2 emeralds'],
  [{ board: '..' }, 'empty'],
  [{ solution: [] }, 'does not clear the table'],
  [{ solution: [[0, 0, 0, 1]] }, 'does not clear the table'],
  [{ solution: [[0, 0, 2, 1]] }, 'Swap 1 of the solution is refused'],
  [{ solution: [[9, 9, 9, 10]] }, 'Swap 1 of the solution is refused'],
  [
    {
      solution: [
        [0, 0, 0, 1],
        [2, 0, 2, 1],
      ],
    },
    'takes 2 swaps, but the allowance is 1',
  ],
  [{ solution: [[1, 0]] }, '[row, col, row, col]'],
  [{ solution: [[...SWAP, 0]] }, '[row, col, row, col]'],
  [{ swaps: 200, solution: Array(201).fill(SWAP) }, 'over 200 swaps'],
  [{ swaps: 201 }, 'from 1 to 200'],
  [{ swaps: 1.5 }, 'from 1 to 200'],
  [{ title: 'a'.repeat(61) }, 'over 60 characters'],
])('bad design %# is refused with its cause', async (change, cause) => {
  const hall = await openTestHall();
  const { status, body } = await hall.publish(await hall.join(), { ...TWINS, ...change });
  expect(status).toBeOneOf([400, 422]);
  expect(body.error).toContain(cause);
  expect((await hall.get('/designs')).designs).toEqual([]);
});

test('a table cannot open twice, even in another place on a larger board', async () => {
  const hall = await openTestHall();
  const ada = await hall.join('Ada');
  const design = await hall.rated(ada, [], TWINS);
  const refusal = { status: 409, body: { error: 'That table is already open, as “Twins” by Ada.', design } };
  const moved = { ...TWINS, board: '....-.re.-.er.-.re.', solution: [[2, 1, 2, 2]] };
  expect(await hall.publish(ada, TWINS)).toMatchObject(refusal);
  expect(await hall.publish(await hall.join('Bo'), moved)).toMatchObject(refusal);
});

test('only its designer closes a design, which then opens afresh under a new id', async () => {
  const hall = await openTestHall();
  const [ada, bo] = [await hall.join('Ada'), await hall.join('Bo')];
  const design = await hall.rated(ada, [], TWINS);
  await hall.judge(bo, design, 5, TWINS.solution);

  expect((await hall.close(bo, design)).status).toBe(403);
  expect((await hall.close(ada, design)).status).toBe(204);
  expect((await hall.call('GET', `/designs/${design.id}`)).status).toBe(404);
  expect((await hall.judge(bo, design, 5, TWINS.solution)).status).toBe(404);
  expect(await hall.race()).toEqual([]);
  expect(await hall.rated(ada, [], TWINS)).toMatchObject({ id: '2', score: 0, judgments: 0 });
});
