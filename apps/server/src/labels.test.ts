import { expect, test } from 'vitest';
import { removePlayer } from './admin.ts';

import { openTestHall } from './testing/hall.ts';
import { openBeside } from './testing/places.ts';

test.each(['\u2800', '\u3164 \u2800', '\u2069\u202e', '\u0301'])(
  'the invisible name or title %j is refused',
  async (text) => {
    const hall = await openTestHall();
    const design = await hall.publish(await hall.join(), { title: text });
    expect([await hall.join(text), design.body]).toEqual([
      { error: 'The name is empty.', code: 'blank-text', field: 'name' },
      { error: 'The title is empty.', code: 'blank-text', field: 'title' },
    ]);
  },
);

test('direction controls are dropped, and a right-to-left name is fenced off in a terminal', async () => {
  const hall = await openTestHall();
  expect((await hall.join('Ada\u2069\u202e')).name).toBe('Ada');
  expect(await removePlayer((await hall.join('דנה')).id, hall)).toContain(', \u2068דנה\u2069,');
});

test('names and titles that are already stored are made plain as they are read', async () => {
  const hall = await openTestHall();
  const { id } = await hall.rated(await hall.join(), [5]);
  const { db } = await openBeside(hall);
  await db.updateTable('players').set({ name: '\u2800' }).execute();
  await db.updateTable('designs').set({ title: 'Twins\u2069\u202e' }).execute();
  const plain = { designer: '(no name)', title: 'Twins' };
  expect([await hall.get(`/designs/${id}`), ...(await hall.get('/standings')).scores]).toMatchObject([
    plain,
    plain,
  ]);
});
