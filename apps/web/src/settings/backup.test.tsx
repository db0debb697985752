import { exportBackup, importBackup, viewAside } from '@parlour/play/backup';
import { coversOf, listAside, progressOf, recordResult } from '@parlour/play/storage';
import { outbox, playerRecord } from '@parlour/protocol/records';
import { settings } from '@parlour/ui';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import exportedV1 from './samples/export.v1.json?raw';
import exportedV2 from './samples/export.v2.json?raw';
import { loadRecordSources } from './sources.ts';

const sources = await loadRecordSources();
const sample = JSON.parse(exportedV1);
const stored = () => JSON.stringify({ ...localStorage });
const withRecords = (records) => JSON.stringify({ ...sample, records: { ...sample.records, ...records } });
const exported = () => JSON.parse(exportBackup(sources)).records;

const movesIn = (timelines) =>
  timelines.flatMap(({ rounds }) => rounds.map(({ moves }) => JSON.stringify(moves))).sort();

/** Results and setups have lost their English, so each result is looked for by its id, and each game by its moves. */
function expectWhole(now, before) {
  for (const [key, { data }] of before) {
    if (key.endsWith(':progress'))
      for (const [id, { score, assisted, firstSolved }] of Object.entries(data))
        expect(now[key].data[id]).toMatchObject({ score, assisted, firstSolved });
    else if (key.includes(':puzzle:'))
      expect(movesIn([now[key].data.timeline])).toEqual(movesIn([data.timeline]));
    else expect(now[key]).toMatchObject({ data });
  }
}

test('a version 1 export opens whole, and importing it again adds nothing', () => {
  expect(importBackup(sources, exportedV1)).toEqual({ merged: 16, conflicts: [], isStored: true });
  const now = exported();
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
  importBackup(sources, exportedV1);
  expect([exported(), listAside()]).toEqual([now, []]);
});

test('a version 2 export opens whole, with what was set aside', () => {
  expect(importBackup(sources, exportedV2).conflicts).toEqual([]);
  expectWhole(exported(), Object.entries(JSON.parse(exportedV2).records));
  expect(listAside()).toHaveLength(1);
});

test('results from both sides are kept, each at its best', () => {
  recordResult('weathervane', 'level:first-breeze', { score: 4, assisted: false });
  recordResult('weathervane', 'level:two-cogs', { score: 11, assisted: false });
  importBackup(sources, exportedV1);
  const scores = Object.entries(progressOf('weathervane').read()).map(([id, { score }]) => `${id} ${score}`);
  expect(scores).toEqual(['level:first-breeze 4', 'level:two-cogs 3', 'daily:2026-12-25 14']);
});

test('an Island that version 1 set aside comes back beside the one here', () => {
  importBackup(sources, exportedV1);
  const other = JSON.stringify(sample.records['island:save']).replace(/"tick":\d+/, '"tick":777');
  localStorage.setItem('parlour:aside:1:island:save', other);
  viewAside(sources, listAside()[0]).restore();
  expect([coversOf('island').map(({ status }) => status), listAside()]).toEqual([['playing', 'playing'], []]);
});

test('no token enters an export', () => {
  const own = ['fred:lights', 'gemology:standing'].map((key) =>
    sources.map((source) => source.recordFor(key)).find(Boolean),
  );
  for (const record of [...own, playerRecord, outbox]) record.write({ token: 'hush' });
  localStorage.setItem('parlour:aside:1:player', 'hush');
  expect(stored().match(/hush/g)).toHaveLength(5);
  expect(exportBackup(sources)).not.toContain('hush');
});

test.each([
  ['', 'empty-file'],
  ['AABB-AABB', 'not-json'],
  ['{"records":{}}', 'not-export'],
  [exportedV1.slice(0, -40), 'cut-export'],
  [JSON.stringify({ ...sample, version: 3 }), 'newer-export'],
  [JSON.stringify({ ...sample, records: null }), 'damaged-export'],
  [withRecords({ 'island:save': { version: 1, data: {} } }), 'damaged-record'],
  [withRecords({ 'fred:save': { version: 9 } }), 'newer-record'],
  [withRecords({ 'chess:save': {} }), 'unknown-record'],
  [' '.repeat(20_000_001), 'large-export'],
])('a wrong or damaged file is refused with its cause, and changes nothing (%#)', (text, cause) => {
  expect(() => importBackup(sources, text)).toThrow(cause);
  expect(stored()).toBe('{}');
});

test('an export with any value mangled gives an import or a named refusal', () => {
  const values = [...exportedV1.matchAll(/-?\d+|"[^"]*"|\[[^[\]]*\]/g)];
  const junk = fc.oneof(
    fc.json({ maxDepth: 1 }),
    fc.constantFrom('-1', '0.5', '999', '1e9', '1e999', '[]', '""', ''),
  );
  const survives = ({ index, 0: value }, replacement) => {
    localStorage.clear();
    let verdict = 'imported';
    try {
      importBackup(
        sources,
        exportedV1.slice(0, index) + replacement + exportedV1.slice(index + value.length),
      );
    } catch (error) {
      verdict = `${error.name}, leaving ${stored()}`;
    }
    expect(['imported', 'InputError, leaving {}']).toContain(verdict);
  };
  fc.assert(fc.property(fc.constantFrom(...values), junk, survives), { seed: 1, numRuns: 600 });
});
