import { InputError } from '@parlour/play';
import { expect, test } from 'vitest';
import { addDevice } from './devices/devices.ts';
import { addPlayer } from './players.ts';
import { openStore } from './store.ts';
import { folderWith } from './testing/folders.ts';

/** Adds three players together, of whom the second meets `error` after being added. */
async function addThree(error) {
  const store = openStore(folderWith(), () => 0);
  const writes = ['Ada', 'Bo', 'Cy'].map((name) =>
    store.write((db, now) => {
      addPlayer(db, now, name);
      if (name === 'Bo') throw error;
    }),
  );
  const outcomes = (await Promise.allSettled(writes)).map(({ status }) => status);
  const names = store.read((db) => db.rows('SELECT name FROM players')).map(({ name }) => name);
  store.close();
  return { outcomes, names };
}

test('of writes that share a sync, a refused one is undone alone', async () => {
  expect(await addThree(new InputError({ code: 'no' }))).toEqual({
    outcomes: ['fulfilled', 'rejected', 'fulfilled'],
    names: ['Ada', 'Cy'],
  });
});

test('when the transaction fails, none of its writes is acknowledged', async () => {
  expect(await addThree(new Error('The disk is full.'))).toEqual({
    outcomes: ['rejected', 'rejected', 'rejected'],
    names: [],
  });
});

test('a write for a player who has just been deleted fails alone', async () => {
  const store = openStore(folderWith(), () => 0);
  const writes = await Promise.allSettled([
    store.write((db, now) => addDevice(db, now, '7', '')),
    store.write((db, now) => addPlayer(db, now, 'Ada')),
  ]);
  expect(writes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  store.close();
});
