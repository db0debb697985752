import { checkBackupSize, exportBackup, importBackup, viewAside } from '@parlour/play/backup';
import { allRows } from '@parlour/play/database';
import { allEntries, shelfDatabase } from '@parlour/play/shelf';
import { coversOf, listAside, progressOf, recordResult, resultOf } from '@parlour/play/storage';
import { outbox, playerRecord } from '@parlour/protocol/records';
import { settings } from '@parlour/ui';
import { reload } from '@parlour/ui/testing';
import { fireEvent, render, screen } from '@testing-library/react';
import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import exportedV1 from './samples/export.v1.json?raw';
import exportedV2 from './samples/export.v2.json?raw';
import exportedV3 from './samples/export.v3.json?raw';
import { loadRecordSources } from './sources.ts';
import { Transfer } from './Transfer.tsx';

const sources = await loadRecordSources();
const sample = JSON.parse(exportedV1);
const stored = async () => JSON.stringify(await allEntries());
const withRecords = (records) => JSON.stringify({ ...sample, records: { ...sample.records, ...records } });
const exportText = async () => (await exportBackup(sources)).text();
const exported = async () => JSON.parse(await exportText()).records;

beforeEach(() => reload());

const movesIn = (timelines) =>
  timelines.flatMap(({ rounds }) => rounds.map(({ moves }) => JSON.stringify(moves))).sort();

const LAYOUT = 'gemology:designer:save';
const isList = (key) => key === 'queener:boards' || key === 'gemology:drafts';

/** A list's boards each become a record, and are looked for by name. */
function expectKept(now, before) {
  const kept = Object.entries(now).flatMap(([key, { data }]) =>
    key.includes(':kept:') ? data.sheet.name : [],
  );
  const listed = before.flatMap(([key, { data }]) =>
    isList(key) ? data.map(({ name, title }) => name ?? title) : [],
  );
  expect(kept.sort()).toEqual(listed.sort());
}

/** Results are regrouped and reworded, so each is looked for by its id. */
function expectWhole(now, before) {
  const [results, rest] = [true, false].map((wanted) =>
    before.filter(([key]) => key.endsWith(':progress') === wanted && !isList(key) && key !== LAYOUT),
  );
  expectKept(now, before);
  expect(now).toMatchObject(Object.fromEntries(rest.map(([key, { data }]) => [key, { data }])));
  for (const [key, { data }] of results)
    for (const [id, { score, assisted, firstSolved }] of Object.entries(data))
      expect(resultOf(key.split(':')[0], id)).toMatchObject({ score, assisted, firstSolved });
}

test('a version 1 export opens whole, and importing it again adds nothing', async () => {
  expect(await importBackup(sources, exportedV1)).toEqual({ merged: 16, conflicts: [], isStored: true });
  const now = await exported();
  const isTakenApart = (key) => /:save(:link|:daily|$)/.test(key) && !(key in now);
  const before = Object.entries(sample.records);
  expectWhole(
    now,
    before.filter(([key]) => !isTakenApart(key)),
  );
  const puzzles = Object.entries(now).filter(([key]) => key.includes(':puzzle:'));
  const isTurnBased = ([key]) => !key.startsWith('island');
  expect(movesIn(puzzles.filter(isTurnBased).map(([, { data }]) => data.timeline))).toEqual(
    movesIn(
      before
        .filter(([key]) => isTakenApart(key))
        .filter(isTurnBased)
        .map(([, { data }]) => data),
    ),
  );
  expect(puzzles.filter((puzzle) => !isTurnBased(puzzle))).toHaveLength(1);
  expect(settings.read().theme).toBe('dark');
  await importBackup(sources, exportedV1);
  expect([await exported(), listAside()]).toEqual([now, []]);
});

test('a version 2 export opens whole, with what was set aside', async () => {
  await importBackup(sources, exportedV2);
  const now = await exported();
  const before = Object.entries(JSON.parse(exportedV2).records);
  const isPuzzle = ([key]) => key.includes(':puzzle:');
  const games = (records) =>
    records.filter(isPuzzle).flatMap(([, { data }]) => [data.timeline, ...(data.others ?? [])]);
  expectWhole(
    now,
    before.filter((record) => !isPuzzle(record)),
  );
  expect(movesIn(games(Object.entries(now)))).toEqual(
    movesIn([...games(before), Object.fromEntries(before)[LAYOUT].data]),
  );
  expect(listAside()).toHaveLength(1);
});

test('a version 3 export opens whole', async () => {
  expect(await importBackup(sources, exportedV3)).toMatchObject({ conflicts: [], isStored: true });
  const dataOf = (records) =>
    Object.fromEntries(
      Object.entries(records).flatMap(([key, { data }]) =>
        isList(key) || /:kept:|:designer:/.test(key) ? [] : [[key, data]],
      ),
    );
  const [now, before] = [await exported(), JSON.parse(exportedV3).records];
  expectKept(now, Object.entries(before));
  // Later settings come with their defaults.
  const chosen = { ...settings.spec.empty, ...before.settings.data };
  expect(dataOf(now)).toEqual({ ...dataOf(before), settings: chosen });
  expect(listAside()).toHaveLength(1);
});

test('importing into a full store removes nothing, and says that it is not stored', async () => {
  await importBackup(sources, exportedV1);
  await reload();
  const before = await stored();
  render(<Transfer onImported={() => {}} />);
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room.', 'QuotaExceededError');
  });
  onTestFinished(() => full.mockRestore());
  fireEvent.change(screen.getByLabelText('Import a file'), {
    target: { files: [new File([exportedV3], 'a.json')] },
  });
  expect(screen.getByRole('progressbar', { name: 'Importing…' })).toBeVisible();
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'could not store all of it, and nothing here was removed',
  );
  const onDisk = await allRows(shelfDatabase());
  expect(onDisk.map(({ key, versions }) => ({ key, versions }))).toEqual(JSON.parse(before));
});

test('results from both sides are kept, each at its best', async () => {
  recordResult('weathervane', 'level:first-breeze', { score: 4, assisted: false });
  recordResult('weathervane', 'level:two-cogs', { score: 11, assisted: false });
  await importBackup(sources, exportedV1);
  const scores = Object.entries(progressOf('weathervane').read()).map(([id, { score }]) => `${id} ${score}`);
  expect(scores).toEqual(['level:first-breeze 4', 'level:two-cogs 3']);
  expect(resultOf('weathervane', 'daily:2026-12-25').score).toBe(14);
});

test('an Island that version 1 set aside comes back beside the one here', async () => {
  await importBackup(sources, exportedV1);
  const other = JSON.stringify(sample.records['island:save']).replace(/"tick":\d+/, '"tick":777');
  localStorage.setItem('parlour:aside:1:island:save', other);
  await reload();
  viewAside(sources, listAside()[0]).restore();
  const [{ slot }] = coversOf('island');
  const { timeline, others } = (await exported())[`island:puzzle:${slot}`].data;
  expect([timeline, ...others]).toHaveLength(2);
  expect(listAside()).toEqual([]);
});

test('a second version 1 export, with another Island, keeps both', async () => {
  await importBackup(sources, exportedV1);
  await importBackup(sources, exportedV1.replace('"tick":245', '"tick":777'));
  const { timeline, others } = (await exported())['island:puzzle:level:first-landing:square'].data;
  expect([timeline, ...others].map(({ rounds }) => rounds[0].base.tick).sort()).toEqual([245, 777]);
  expect(listAside()).toEqual([]);
});

test('no token enters an export', async () => {
  localStorage.setItem('parlour:aside:1:player', 'hush');
  await reload();
  const owned = ['fred:lights', 'gemology:standing'].map((key) =>
    sources.map((source) => source.recordFor(key)).find(Boolean),
  );
  for (const record of [...owned, playerRecord, outbox]) record.write({ token: 'hush' });

  expect((await stored()).match(/hush/g)).toHaveLength(5);
  expect(await exportText()).not.toContain('hush');
});

test.each([
  ['', 'empty'],
  ['AABB-AABB', 'not a Parlour export'],
  ['{"records":{}}', 'not a Parlour export'],
  [exportedV1.slice(0, -40), 'cut short'],
  [JSON.stringify({ ...sample, version: 4 }), 'newer version'],
  [JSON.stringify({ ...sample, records: null }), 'damaged'],
  [withRecords({ 'island:save': { version: 1, data: {} } }), '"island:save" is damaged'],
  [withRecords({ 'fred:save': { version: 9 } }), '"fred:save" comes from a newer version'],
  [withRecords({ 'chess:save': {} }), '"chess:save"'],
])('a wrong or damaged file is refused with its cause, and changes nothing (%#)', async (text, cause) => {
  render(<Transfer onImported={() => {}} />);
  fireEvent.change(screen.getByLabelText('Import a file'), {
    target: { files: [new File([text], 'a.json')] },
  });
  expect(await screen.findByRole('alert')).toHaveTextContent(cause);
  expect(await stored()).toBe('[]');
});

test('a file too large for any browser is refused unread', () => {
  expect(() => checkBackupSize(500_000_001)).toThrow('large-export');
});

test('an export with any value mangled gives an import or a named refusal', async () => {
  const values = [...exportedV1.matchAll(/-?\d+|"[^"]*"|\[[^[\]]*\]/g)];
  const junk = fc.oneof(
    fc.json({ maxDepth: 1 }),
    fc.constantFrom('-1', '0.5', '999', '1e9', '1e999', '[]', '""', ''),
  );
  let runs = 0;
  const survives = async ({ index, 0: value }, replacement) => {
    await reload(`device ${runs++}`);
    let verdict = 'imported';
    try {
      await importBackup(
        sources,
        exportedV1.slice(0, index) + replacement + exportedV1.slice(index + value.length),
      );
    } catch (error) {
      verdict = `${error.name}, leaving ${await stored()}`;
    }
    expect(['imported', 'InputError, leaving []']).toContain(verdict);
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...values), junk, survives), { seed: 1, numRuns: 300 });
});
