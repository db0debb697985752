import {
  exportBackup,
  importBackup,
  listAside,
  progressOf,
  recordResult,
  viewAside,
} from '@parlour/play/storage';
import { settings } from '@parlour/ui';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import exportedV1 from './samples/export.v1.json?raw';
import { loadRecordSources } from './sources.ts';

const sources = await loadRecordSources();
const sample = JSON.parse(exportedV1);
const stored = () => JSON.stringify({ ...localStorage });
const withRecords = (records) => JSON.stringify({ ...sample, records: { ...sample.records, ...records } });
const exported = () => JSON.parse(exportBackup(sources)).records;

test('a version 1 export opens whole, and importing it again adds nothing', () => {
  expect(importBackup(sources, exportedV1)).toEqual({ merged: 16, setAside: 0, isStored: true });
  expect(exported()).toEqual(sample.records);
  expect(settings.read().theme).toBe('dark');
  importBackup(sources, exportedV1);
  expect([exported(), listAside()]).toEqual([sample.records, []]);
});

test('results from both sides are kept, each at its best', () => {
  recordResult('weathervane', 'level:first-breeze', { score: 4, summary: '', assisted: false });
  recordResult('weathervane', 'level:two-cogs', { score: 11, summary: '', assisted: false });
  importBackup(sources, exportedV1);
  const scores = Object.entries(progressOf('weathervane').read()).map(([id, { score }]) => `${id} ${score}`);
  expect(scores).toEqual(['level:first-breeze 4', 'level:two-cogs 3', 'daily:2026-12-25 14']);
});

test('a game that cannot be joined to the one here is set aside, and the two can be swapped', () => {
  const theirs = sample.records['island:save'];
  const mine = JSON.parse(JSON.stringify(theirs).replace(/"gold":[\d.]+/, '"gold":77'));
  localStorage.setItem('parlour:island:save', JSON.stringify(mine));
  expect(importBackup(sources, exportedV1).setAside).toBe(1);
  expect(exported()['island:save']).toEqual(mine);
  viewAside(sources, listAside()[0]).restore();
  expect([exported()['island:save'], listAside().map(({ text }) => JSON.parse(text))]).toEqual([
    theirs,
    [mine],
  ]);
});

test('no token enters an export', () => {
  for (const key of ['fred:lights', 'gemology:player', 'gemology:outbox']) {
    const record = sources.map((source) => source.recordFor(key)).find(Boolean);
    record.write({ token: 'hush' });
  }
  expect(stored().match(/hush/g)).toHaveLength(3);
  expect(exportBackup(sources)).not.toContain('hush');
});

test.each([
  ['', 'empty'],
  ['AABB-AABB', 'not a Parlour export'],
  ['{"records":{}}', 'not a Parlour export'],
  [exportedV1.slice(0, -40), 'cut short'],
  [JSON.stringify({ ...sample, version: 2 }), 'newer version'],
  [JSON.stringify({ ...sample, records: null }), 'damaged'],
  [withRecords({ 'island:save': { version: 1, data: {} } }), '"island:save" is damaged'],
  [withRecords({ 'fred:save': { version: 9 } }), '"fred:save" comes from a newer version'],
  [withRecords({ 'chess:save': {} }), '"chess:save"'],
  [' '.repeat(20_000_001), 'over 20 MB'],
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
