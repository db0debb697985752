import { InputError } from '@parlour/play';
import { expect, test } from 'vitest';
import { addDevice } from './devices/devices.ts';
import { addPlayer } from './players.ts';
import { storeOf } from './store.ts';
import { isPostgres, newPlace, openBeside } from './testing/places.ts';

const openStore = async () => storeOf(await openBeside(await newPlace()), () => 0);

/** Adds three players together, of whom the second meets `trouble` after being added. */
async function addThree(trouble) {
  const store = await openStore();
  const writes = ['Ada', 'Bo', 'Cy'].map((name) =>
    store.write(async (db, now) => {
      await addPlayer(db, now, name);
      if (name === 'Bo') await trouble(db);
    }),
  );
  const outcomes = (await Promise.allSettled(writes)).map(({ status }) => status);
  const players = await store.read((db) => db.selectFrom('players').select('name').orderBy('name').execute());
  return { outcomes, names: players.map(({ name }) => name) };
}

test.each([
  ['is refused', () => Promise.reject(new InputError({ code: 'no' }))],
  ['is for a player who has just been deleted', (db) => addDevice(db, 0, '7', '')],
])('of writes that arrive together, one that %s is undone alone', async (_, trouble) => {
  expect(await addThree(trouble)).toEqual({
    outcomes: ['fulfilled', 'rejected', 'fulfilled'],
    names: ['Ada', 'Cy'],
  });
});

test.skipIf(isPostgres)(
  'when the disk fails a shared transaction, none of its writes is acknowledged',
  async () => {
    expect(await addThree(() => Promise.reject({ code: 'SQLITE_FULL' }))).toEqual({
      outcomes: ['rejected', 'rejected', 'rejected'],
      names: [],
    });
  },
);

test('writes that share a scope, or have none, never overlap', async () => {
  const store = await openStore();
  const momentOf = async (db) => (await db.selectFrom('hall').select('moment').executeTakeFirst()).moment;
  const count = async (db) =>
    db
      .updateTable('hall')
      .set({ moment: (await momentOf(db)) + 1 })
      .execute();
  const scopes = [[], ['hall'], ['hall', 'room 1'], ['room 1', 'hall']];
  await Promise.all(Array.from({ length: 40 }, (_, index) => store.write(count, ...scopes[index % 4])));
  expect(await store.read(momentOf)).toBe(40);
});
