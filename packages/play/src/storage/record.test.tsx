import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import {
  defineRecord,
  forgetNotices,
  forgetUnsavedText,
  listAside,
  notices,
  progressOf,
  recordResult,
} from './index.ts';

const KEY = 'parlour:count';
const define = (more = {}) =>
  defineRecord({ key: 'count', label: 'Your count', version: 1, schema: v.number(), empty: 0, ...more });
const told = () => Promise.resolve().then(() => notices.read());

function failStorage(methods, name) {
  const real = localStorage;
  const failing = () => {
    throw new DOMException('No.', name);
  };
  vi.stubGlobal(
    'localStorage',
    new Proxy({}, { get: (_, key) => (methods.includes(key) ? failing : real[key]?.bind?.(real)) }),
  );
}

afterEach(() => {
  vi.unstubAllGlobals();
  forgetNotices();
  forgetUnsavedText();
});

test('a value is stored with its version, and read back', () => {
  define().write(3);
  expect([localStorage.getItem(KEY), define().read()]).toEqual(['{"version":1,"data":3}', 3]);
});

test('an older record is migrated step by step', () => {
  localStorage.setItem(KEY, '{"version":1,"data":"4"}');
  expect(define({ version: 3, migrations: { 1: Number, 2: (count) => count * 10 } }).read()).toBe(40);
});

test.each(['{"version":1,"da', '{"version":1,"data":"three"}', 'null', '', '{"version":0,"data":1}'])(
  'the damaged record %j is set aside, the player is told, and play goes on',
  async (text) => {
    localStorage.setItem(KEY, text);
    define().update((count) => count + 1);
    expect([define().read(), listAside()]).toMatchObject([1, [{ key: 'count', text }]]);
    expect(await told()).toEqual([{ code: 'damaged', label: 'Your count' }]);
  },
);

test('a newer version’s record stays as it is, for that version to find', async () => {
  localStorage.setItem(KEY, '{"version":2,"data":7}');
  define().update((count) => count + 1);
  expect([define().read(), define({ version: 2 }).read()]).toEqual([1, 7]);
  expect(await told()).toEqual([{ code: 'newer', label: 'Your count' }]);
});

test('a damaged record that there is no room to set aside is not overwritten', () => {
  localStorage.setItem(KEY, 'damaged');
  failStorage(['setItem'], 'QuotaExceededError');
  const record = define();
  record.write(1);
  vi.unstubAllGlobals();
  record.write(2);
  expect([record.read(), localStorage.getItem(KEY)]).toEqual([2, 'damaged']);
});

test.each([
  ['full', ['setItem'], 'QuotaExceededError'],
  ['blocked', ['getItem', 'setItem'], 'SecurityError'],
])('%s storage gives one notice, and values live on in memory', async (word, methods, name) => {
  failStorage(methods, name);
  define().write(1);
  define().update((count) => count + 1);
  expect(define().read()).toBe(2);
  expect(await told()).toEqual([{ code: word }]);
});

test('a change from another tab is heard, and an update builds on it', () => {
  const record = define();
  const heard = vi.fn();
  const stop = record.subscribe(heard);
  record.write(1);
  localStorage.setItem(KEY, '{"version":1,"data":10}');
  dispatchEvent(new StorageEvent('storage', { key: KEY }));
  stop();
  record.update((count) => count + 1);
  expect([heard.mock.calls.flat(), record.read()]).toEqual([['this tab', 'another tab'], 11]);
});

test('a best is kept until it is beaten, and help never beats going without', () => {
  const record = (score, assisted) => recordResult('game', 'level:1', { score, assisted });
  expect([record(5, true), record(9, false), record(3, true), record(10, false), record(8, false)]).toEqual([
    false,
    true,
    false,
    false,
    true,
  ]);
  expect(progressOf('game').read()['level:1']).toMatchObject({ score: 8, assisted: false });
});

test.each([
  ['14 moves, par 15', { par: 15 }],
  ['1 of 1 swap', { facts: { allowance: 1 } }],
  ['3 of 12 swaps', { facts: { allowance: 12 } }],
  ['1:05, 1 heart left', { facts: { hearts: 1 } }],
  ['1:05, Relaxed', {}],
  ['12:30, silver medal', { facts: { medal: 'silver' } }],
  ['length 12', {}],
])('a result stored with the summary %j keeps its facts and loses its English', (summary, facts) => {
  const best = { score: 3, assisted: false, firstSolved: '2026-01-01' };
  localStorage.setItem(
    'parlour:old:progress',
    JSON.stringify({ version: 1, data: { 'level:1': { ...best, summary } } }),
  );
  expect(progressOf('old').read()).toEqual({ 'level:1': { ...best, ...facts } });
});
