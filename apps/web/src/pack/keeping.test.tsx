import { exportBackup, importBackup } from '@parlour/play/backup';
import {
  addPuzzles,
  keepPack,
  keptPacks,
  moveItem,
  packOf,
  packRecord,
  removeItem,
  renameItem,
  renamePack,
} from '@parlour/play/packs';
import { allEntries, takeIn } from '@parlour/play/shelf';
import { loadGame } from '@parlour/ui';
import { reload } from '@parlour/ui/testing';
import { expect, test } from 'vitest';
import sample from './samples/pack.v1.json?raw';
import { catalogue } from '../catalogue.ts';
import { loadRecordSources } from '../settings/sources.ts';
import { travels } from '../sync/exchange.ts';

const puzzles = (boards) => [...boards].map((board) => ({ game: 'lamps', board }));
const keyOf = (id, board) =>
  packRecord(id)
    .read()
    .items.find(({ terms }) => terms.board === board).key;
const packs = () => keptPacks.read().map(packOf);

/** Gives two devices one pack, changes it on each, and syncs them both ways. */
async function apart(onFirst, onSecond) {
  await reload('first');
  const id = keepPack({ title: 'Monday', puzzles: puzzles('abc') });
  const shared = await allEntries();
  onFirst(id);
  const firsts = await allEntries();
  await reload('second');
  await takeIn(shared, 'server');
  onSecond(id);
  const seconds = await allEntries();
  await takeIn(firsts, 'server');
  const result = packs();
  await reload('first');
  await takeIn(seconds, 'server');
  expect(packs()).toEqual(result);
  return result;
}

test('changes made apart are all kept, and a removal holds', async () => {
  const [pack] = await apart(
    (id) => {
      addPuzzles(id, puzzles('d'));
      removeItem(id, keyOf(id, 'b'));
      renamePack(id, 'Tuesday');
    },
    (id) => {
      moveItem(id, keyOf(id, 'c'), 0);
      renameItem(id, keyOf(id, 'a'), 'First');
      addPuzzles(id, puzzles('e'));
    },
  );
  expect(pack).toEqual({
    title: 'Tuesday',
    puzzles: puzzles('caed').with(1, { game: 'lamps', board: 'a', title: 'First' }),
  });
});

test('a deleted pack stays deleted', async () => {
  expect(
    await apart(
      (id) => packRecord(id).clear(),
      () => {},
    ),
  ).toEqual([]);
});

test('a pack that was deleted on one device while it grew on another is not lost', async () => {
  const result = await apart(
    (id) => packRecord(id).clear(),
    (id) => addPuzzles(id, puzzles('d')),
  );
  expect(result).toEqual([{ title: 'Monday', puzzles: puzzles('abcd') }]);
});

test('packs are exported and synced, and an old export does not bring a deleted one back', async () => {
  const sources = await loadRecordSources();
  await reload('first');
  const id = keepPack({ title: 'Monday', puzzles: puzzles('ab') });
  expect(travels(sources, `pack:${id}`)).toBe(true);
  const file = await (await exportBackup(sources)).text();
  packRecord(id).clear();
  await importBackup(sources, file);
  expect(packs()).toEqual([]);
  await reload('second');
  await importBackup(sources, file);
  expect(packs()).toEqual([{ title: 'Monday', puzzles: puzzles('ab') }]);
});

test('puzzles that do not all fit are not added', async () => {
  await reload();
  const id = keepPack({ title: 'Full', puzzles: puzzles('a'.repeat(99)) });
  expect(() => addPuzzles(id, puzzles('bc'))).toThrow('many-puzzles');
  expect(packs()[0].puzzles).toHaveLength(99);
});

test('a pack of version 1 opens', async () => {
  await reload();
  await takeIn([{ key: 'pack:old', versions: [{ seen: { old: 1 }, text: sample }] }], 'server');
  expect(packs()).toEqual([
    {
      title: 'Class 4b',
      puzzles: [
        { game: 'gemology', board: 'RE-ER-RE', swaps: 3, title: 'Warm up' },
        { game: 'queener', board: 'AABB-AABB-CCDD-CCDD' },
      ],
    },
  ]);
});

test.each(catalogue.filter((entry) => entry.lessons))(
  'the packs that teach $id name its levels',
  async (entry) => {
    const { puzzle, saves } = (await loadGame(entry)).view;
    const ids = (await puzzle.levels()).map((setup) => saves.locate(setup).id);
    const named = (await entry.lessons()).lessons.flatMap(({ levels }) => levels.map((id) => `level:${id}`));
    expect(ids).toEqual(expect.arrayContaining(named));
  },
);
