import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import { failWrites, reload } from '../testing/counting.ts';
import {
  defineRecord,
  listAside,
  notices,
  openShelf,
  progressOf,
  recordResult,
  resultOf,
  save,
  storedKeys,
  whenLoaded,
} from './index.ts';
import { allEntries, takeIn, versionsAt, writeText } from './shelf.ts';

const define = (more = {}) =>
  defineRecord({ key: 'count', label: 'Your count', version: 1, schema: v.number(), empty: 0, ...more });
const told = () => Promise.resolve().then(() => notices.read());

/** As a release that kept its records in localStorage left it. */
async function storeOld(text, key = 'count') {
  localStorage.setItem(`parlour:${key}`, text);
  await reload();
}

beforeEach(() => reload());

test('a value is stored with its version, and read back from IndexedDB alone', async () => {
  define().write(3);
  await reload();
  expect([versionsAt('count')[0].text, define().read(), localStorage.length]).toEqual([
    '{"version":1,"data":3}',
    3,
    0,
  ]);
});

test('an older record is migrated step by step', async () => {
  await storeOld('{"version":1,"data":"4"}');
  expect(define({ version: 3, migrations: { 1: Number, 2: (count) => count * 10 } }).read()).toBe(40);
});

test.each(['{"version":1,"da', '{"version":1,"data":"three"}', 'null', '', '{"version":0,"data":1}'])(
  'the damaged record %j is set aside, the player is told, and play goes on',
  async (text) => {
    await storeOld(text);
    define().update((count) => count + 1);
    expect([define().read(), listAside()]).toMatchObject([1, [{ key: 'count', text }]]);
    expect(await told()).toEqual([{ code: 'damaged', label: 'Your count' }]);
  },
);

test('of two values from different devices that cannot be joined, one is set aside and the player is told', async () => {
  define().write(1);
  const text = '{"version":1,"data":2}';
  await takeIn([{ key: 'count', versions: [{ seen: { phone: 1 }, text }] }], 'server');
  expect(define().read()).toBe(1);
  expect(await told()).toEqual([{ code: 'parted', label: 'Your count' }]);
  expect(listAside()).toMatchObject([{ key: 'count', text }]);
});

test('what a newer version wrote on this device stays, for that version to find and merge', async () => {
  const newer = { version: 2, migrations: { 1: Number }, merge: (mine, theirs) => mine + theirs };
  define(newer).write(7);
  for (let times = 0; times < 3; times++) define().update((count) => count + 1);
  expect([define().read(), define(newer).read()]).toEqual([3, 10]);
  expect(await told()).toEqual([{ code: 'newer', label: 'Your count' }]);
});

test('an old copy is removed only once the new one is stored', async () => {
  const failing = failWrites('QuotaExceededError');
  await storeOld('{"version":1,"data":5}');
  define().update((count) => count + 1);
  await save();
  expect([localStorage.getItem('parlour:count'), await told()]).toEqual([
    '{"version":1,"data":5}',
    [{ code: 'full' }],
  ]);
  await openShelf('here');
  failing.mockRestore();
  await reload();
  expect([define().read(), listAside(), localStorage.length]).toEqual([6, [], 0]);
});

test('a write that the page closed on is taken from the journal', async () => {
  failWrites('AbortError');
  define().write(4);
  await save();
  vi.restoreAllMocks();
  await openShelf('here');
  expect(define().read()).toBe(4);
});

test('without IndexedDB there is one notice, and values live on', async () => {
  vi.stubGlobal('indexedDB', undefined);
  await reload();
  define().write(1);
  define().update((count) => count + 1);
  expect([define().read(), await save(), await told()]).toEqual([2, false, [{ code: 'blocked' }]]);
});

test('a change from another tab is heard, and an update builds on it', async () => {
  const record = define();
  const heard = vi.fn();
  const stop = record.subscribe(heard);
  record.write(1);
  const [{ seen }] = versionsAt('count');
  const tab = new BroadcastChannel('here');
  tab.postMessage([
    { key: 'count', hot: 1, versions: [{ seen: { ...seen, tab: 1 }, text: '{"version":1,"data":10}' }] },
  ]);
  await vi.waitFor(() => expect(heard).toHaveBeenCalledTimes(2));
  tab.close();
  stop();
  record.update((count) => count + 1);
  expect([heard.mock.calls.flat(), record.read()]).toEqual([['here', 'elsewhere'], 11]);
});

test('a page opens with the latest dailies only, and an older one can be loaded but never overwritten unseen', async () => {
  const keyOf = (at) => `old:puzzle:daily:${at}`;
  for (let at = 0; at < 230; at++) writeText(keyOf(at), `{"touched":${at + 1}}`);
  await reload();
  expect([storedKeys('old:').length, versionsAt(keyOf(0)), (await allEntries()).length]).toEqual([
    200,
    [],
    230,
  ]);
  expect(await whenLoaded([keyOf(0)], () => versionsAt(keyOf(0))[0].text)).toBe('{"touched":1}');
  writeText(keyOf(1), '{"touched":999}');
  await save();
  expect(versionsAt(keyOf(1)).map(({ text }) => text)).toEqual(['{"touched":2}', '{"touched":999}']);
});

const wins = (id, ...results) => {
  const bettered = results.map((result) => recordResult('game', id, { assisted: false, ...result }));
  const { score, assisted, perfect = false } = resultOf('game', id);
  return { bettered, score, assisted, perfect };
};

test('a level played again can earn fewer moves and a star, but not with help', () => {
  expect(wins('level:1', { score: 9 }, { score: 3, assisted: true, perfect: true }, { score: 10 })).toEqual({
    bettered: [false, false, false],
    score: 9,
    assisted: false,
    perfect: false,
  });
  expect(wins('level:1', { score: 8, perfect: true })).toEqual({
    bettered: [true],
    score: 8,
    assisted: false,
    perfect: true,
  });
});

test('playing again never clears help, betters a time or changes a daily', () => {
  const again = { score: 1, perfect: true };
  expect(wins('level:2', { score: 5, assisted: true }, again)).toMatchObject({
    score: 1,
    assisted: true,
    perfect: false,
  });
  expect(wins('level:3', { score: 16, isTime: true }, { ...again, isTime: true })).toMatchObject({
    score: 16,
    perfect: true,
  });
  expect(wins('daily:2026-12-25', { score: 16 }, again)).toMatchObject({ score: 16, perfect: false });
});

test.each([
  ['14 moves, par 15', { par: 15 }],
  ['1 of 1 swap', { facts: { allowance: 1 } }],
  ['3 of 12 swaps', { facts: { allowance: 12 } }],
  ['1:05, 1 heart left', { facts: { hearts: 1 } }],
  ['1:05, Relaxed', {}],
  ['12:30, silver medal', { facts: { medal: 'silver' } }],
  ['length 12', {}],
])('a result stored with the summary %j keeps its facts and loses its English', async (summary, facts) => {
  const best = { score: 3, assisted: false, firstSolved: '2026-01-01' };
  await storeOld(JSON.stringify({ version: 1, data: { 'level:1': { ...best, summary } } }), 'old:progress');
  expect(progressOf('old').read()).toEqual({ 'level:1': { ...best, ...facts } });
});
