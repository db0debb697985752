import fc from 'fast-check';
import * as v from 'valibot';
import { beforeEach, expect, test, vi } from 'vitest';
import {
  actions,
  failWrites,
  keeper,
  play,
  reload,
  saves,
  slots,
  sources,
  total,
} from '../testing/counting.ts';
import { exportBackup, importBackup, recordAt, viewAside } from './backup.ts';
import { defineChoices, listAside, progressOf, resultOf, save, storedKeys } from './index.ts';
import { allEntries, takeIn } from './shelf.ts';
import { mergeVersions } from './versions.ts';

const exported = async (from = sources) => (await exportBackup(from)).text();

/** Plays in another browser, and gives its export. */
async function elsewhere(playThere, device = 'there') {
  await reload(device);
  playThere();
  const file = await exported();
  await reload();
  return file;
}

beforeEach(() => reload());

test('of two games on one puzzle the further is in play, the other comes back, and importing again adds nothing', async () => {
  play(1);
  const file = await elsewhere(() => play(5, 2));
  expect((await importBackup(sources, file)).conflicts).toEqual([{ name: 'Count, To 10', kept: 'both' }]);
  expect([total(), keeper.swap(), total()]).toEqual([7, true, 1]);
  expect((await importBackup(sources, file)).conflicts).toEqual([]);
  await reload();
  expect([total(), keeper.swap(), total()]).toEqual([1, true, 7]);
});

test('a game that was played on elsewhere is taken up without a conflict, with the help taken here', async () => {
  play(1);
  actions.amend({ hinted: true });
  expect((await importBackup(sources, await elsewhere(() => play(1, 2)))).conflicts).toEqual([]);
  expect([total(), actions.round().ledger, keeper.swap()]).toEqual([3, { hinted: true }, false]);
});

test.each(['restart', 'undo'])(
  'a file in which the same game had a %s does not put it back here',
  async (way) => {
    play(1, 2);
    const file = await elsewhere(() => [play(1, 2), actions[way]()]);
    await importBackup(sources, file);
    expect([total(), keeper.swap()]).toEqual([3, false]);
  },
);

test('what was deleted does not come back with an earlier export', async () => {
  keeper.go(20);
  keeper.go(30);
  const file = await exported();
  saves.slot('level:20').clear();
  await importBackup(sources, file);
  expect(slots()).toEqual(['level:10 fresh', 'level:30 fresh']);
});

test('an import that cannot be stored says so, and removes nothing', async () => {
  play(10);
  keeper.go(20);
  play(1);
  const file = await elsewhere(() => [keeper.go(30), play(2)]);
  const failing = failWrites('QuotaExceededError');
  expect((await importBackup(sources, file)).isStored).toBe(false);
  failing.mockRestore();
  await reload();
  expect(slots()).toEqual(['level:10 won', 'level:20 playing', 'level:30 playing']);
});

test('settings merge choice by choice, and a set of keys is one choice', async () => {
  const choices = defineChoices({
    key: 'choices',
    label: '',
    schema: v.any(),
    defaults: { theme: 'system', slow: false, muted: false, keys: {} },
    names: { theme: 'Theme', slow: 'Slow', muted: 'Sound', keys: 'Keys' },
  });
  choices.change({ theme: 'dark', slow: true, keys: { left: ['h'], hint: [';'] } });
  const file = await exported([choices]);
  await reload('there');
  choices.change({ theme: 'light', muted: true, keys: { up: ['w'], where: [';'] } });
  expect((await importBackup([choices], file)).conflicts.map(({ name }) => name)).toEqual(['Theme', 'Keys']);
  expect(choices.read()).toEqual({
    theme: 'light',
    slow: true,
    muted: true,
    keys: { up: ['w'], where: [';'] },
  });
});

test('a record that was set aside can be put in use', async () => {
  const best = { score: 1, assisted: false, firstSolved: '2026-01-01' };
  localStorage.setItem(
    'parlour:aside:1:count:progress',
    JSON.stringify({ version: 2, data: { 'level:1': best } }),
  );
  await reload();
  viewAside(sources, listAside()[0]).restore();
  expect([listAside(), progressOf('count').read()]).toEqual([[], { 'level:1': best }]);
});

test('the released forms open whole: version 1 saves, a second game under its own key, and dailies among the results', async () => {
  const line = (goal, moves) => ({
    rounds: [{ setup: goal, moves, played: moves.length, ledger: { hinted: false } }],
    current: 0,
  });
  const store = (key, version, data) =>
    localStorage.setItem(`parlour:count:${key}`, JSON.stringify({ version, data }));
  const kept = (moves) => ({ id: 'level:20', status: 'playing', touched: 1, timeline: line(20, moves) });
  const best = { score: 1, summary: '', assisted: false, firstSolved: '2025-01-01' };
  store('save', 1, line(10, [3]));
  store('save:daily:2026-01-01', 1, line(9, [4]));
  store('puzzle:level:20', 2, kept([1, 1]));
  store('puzzle:level:20~abc', 2, kept([5]));
  store('progress', 1, { 'level:7': best, 'daily:2025-01-01': best });
  await reload();
  expect([
    total(),
    storedKeys('count:save'),
    resultOf('count', 'level:7').score,
    resultOf('count', 'daily:2025-01-01').score,
  ]).toEqual([3, [], 1, 1]);
  expect([keeper.visit({ day: '2026-01-01' }), total()]).toEqual([true, 4]);
  keeper.go(20);
  expect([total(), keeper.swap(), total()]).toEqual([2, true, 5]);
});

test('versions merge alike in any order and grouping, however often', () => {
  const seen = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.integer({ min: 1, max: 3 }), { minKeys: 1 });
  const copy = fc
    .array(fc.record({ seen, text: fc.constantFrom(null, 'x', 'y') }), { maxLength: 4 })
    .map((versions) => versions.reduce((all, one) => mergeVersions(all, [one]), []));
  const merge = (...copies) => copies.reduce((all, one) => mergeVersions(all, one));
  fc.assert(
    fc.property(copy, copy, copy, (a, b, c) => {
      expect(merge(c, b, a, b)).toEqual(merge(a, merge(b, c)));
      const all = merge(a, b, c);
      expect(merge(all, a, b, c)).toBe(all);
    }),
    { seed: 1, numRuns: 300 },
  );
});

const DEVICES = ['a', 'b', 'c'];
const DAYS = ['2026-12-25', '2026-12-26'];
const DAY_MS = 86_400_000;

test('devices that play apart, with wrong clocks and long absences, end alike with no win and no begun game lost', async () => {
  const sitting = fc.record({
    device: fc.constantFrom(...DEVICES),
    day: fc.constantFrom(...DAYS),
    steps: fc.array(fc.constantFrom(1, 2, 'hint', 'swap'), { minLength: 1, maxLength: 3 }),
    daysOut: fc.integer({ min: -40, max: 40 }),
    afterwards: fc.constantFrom('stay away', 'stay away', 'push', 'sync', 'sync twice', 'send a file'),
  });
  let run = 0;

  async function scenario(sittings) {
    const server = new Map();
    const files = [];
    const on = (device) => reload(`${run} ${device}`);
    async function push() {
      for (const { key, versions } of await allEntries())
        if (recordAt(sources, key) && !recordAt(sources, key).spec.stays)
          server.set(key, mergeVersions(server.get(key) ?? [], versions));
    }
    const pull = () =>
      takeIn(
        [...server].map(([key, versions]) => ({ key, versions })),
        'server',
      );
    const played = { [DAYS[0]]: [], [DAYS[1]]: [] };
    const won = new Set();
    run++;

    for (const { device, day, steps, daysOut, afterwards } of sittings) {
      vi.setSystemTime(Date.UTC(2026, 11, 26) + daysOut * DAY_MS);
      await on(device);
      if (daysOut % 3 === 0 && files.length > 0)
        await importBackup(sources, files.at(daysOut % files.length));
      keeper.visit({ day }, 6);
      for (const step of steps) {
        if (actions.status() === 'won') break;
        if (step === 'hint') actions.amend({ hinted: true });
        else if (step === 'swap') keeper.swap();
        else play(step);
        played[day].push(actions.round().moves.join(''));
        if (actions.status() === 'won') won.add(day);
      }
      if (afterwards === 'send a file') files.push(await exported());
      else if (afterwards !== 'stay away') await push();
      if (afterwards.startsWith('sync')) await pull();
      if (afterwards === 'sync twice') await push().then(pull);
    }

    for (const device of DEVICES) await on(device).then(push);
    const ends = [];
    for (const device of DEVICES.toReversed()) {
      await on(device).then(pull);
      ends.push(DAYS.map((day) => [saves.slot(`daily:${day}`).read(), resultOf('count', `daily:${day}`)]));
    }
    expect(ends).toEqual([ends[0], ends[0], ends[0]]);
    DAYS.forEach((day, at) => {
      const [kept, result] = ends[0][at];
      const games = kept
        ? [kept.timeline, ...(kept.others ?? [])].map(({ rounds }) => rounds[0].moves.join(''))
        : [''];
      expect(played[day].filter((moves) => !games.some((game) => game.startsWith(moves)))).toEqual([]);
      expect(result !== undefined).toBe(won.has(day));
    });
    await save();
  }

  vi.useFakeTimers({ toFake: ['Date'] });
  await fc.assert(fc.asyncProperty(fc.array(sitting, { minLength: 4, maxLength: 14 }), scenario), {
    seed: 1,
    numRuns: 60,
  });
});
