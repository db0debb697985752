import { createWorld, trait } from 'koota';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { need, put, replayHistory } from '../ecs/index.ts';
import { accept } from '../rules.ts';
import {
  clearFinished,
  coversOf,
  defineChoices,
  defineSaves,
  forgetNotices,
  forgetUnsavedText,
  isOnTime,
  listAside,
  notices,
  placeOf,
  progressOf,
} from '../storage/index.ts';
import { createKeeper, Opened } from './keeper.ts';
import { exportBackup, importBackup, viewAside } from '../storage/backup.ts';

// A game of counting up to a goal.
const Count = trait(() => ({ goal: 0, total: 0 }));
const history = replayHistory({
  play: {
    start: (goal) => ({ goal, total: 0 }),
    apply: ({ goal, total }, step) => accept({ goal, total: total + step }),
    freshLedger: () => ({ hinted: false }),
    status: ({ goal, total }) => (total === goal ? 'won' : 'playing'),
    result: ({ goal, total }, { played, ledger }) =>
      total === goal ? { score: played, assisted: ledger.hinted } : undefined,
  },
  build() {},
  show: (world, state) => put(world, Count, state),
  read: (world) => need(world, Count),
});
const saves = defineSaves({
  game: 'count',
  title: 'Count',
  history,
  identify: (goal) => ({ level: `${goal}` }),
  nameOf: (goal) => `To ${goal}`,
  setup: v.number(),
  move: v.number(),
  ledger: v.object({ hinted: v.boolean() }),
});
const sources = [saves, progressOf('count')];

let world, keeper, actions;
const total = () => need(world, Count).total;
const play = (...steps) => steps.forEach((step) => actions.play(step));
const slots = () =>
  coversOf('count')
    .map(({ slot, status }) => `${slot.replace(/~.*/, '~')} ${status}`)
    .sort();

function reload() {
  keeper?.close();
  world?.destroy();
  world = createWorld();
  actions = history.actions(world);
  keeper = createKeeper(world, saves);
  saves.upgrade();
  if (!keeper.resume()) keeper.resume(10);
}

/** Plays in another browser, and gives its export. */
function elsewhere(playThere) {
  keeper.close();
  const here = { ...localStorage };
  localStorage.clear();
  reload();
  playThere();
  const file = exportBackup(sources);
  keeper.close();
  localStorage.clear();
  Object.entries(here).forEach(([key, text]) => localStorage.setItem(key, text));
  reload();
  return file;
}

/** Leaves only this many more characters of room. */
function limitRoom(room) {
  const real = localStorage;
  const used = (except) =>
    Object.entries({ ...real }).reduce(
      (sum, [key, text]) => sum + (key === except ? 0 : key.length + text.length),
      0,
    );
  const quota = used() + room;
  function setItem(key, text) {
    if (used(key) + key.length + text.length > quota) throw new DOMException('Full.', 'QuotaExceededError');
    real.setItem(key, text);
  }
  vi.stubGlobal(
    'localStorage',
    new Proxy(
      {},
      { get: (_, key) => (key === 'setItem' ? setItem : (real[key]?.bind?.(real) ?? real[key])) },
    ),
  );
}

beforeEach(reload);
afterEach(() => {
  keeper.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  forgetNotices();
  forgetUnsavedText();
});

test('a hint taken after a win and a restart is not shed by undoing into the won game and playing it again', () => {
  play(5, 4, 1);
  actions.restart();
  actions.amend({ hinted: true });
  actions.undo();
  expect(actions.round().ledger.hinted).toBe(false);
  [1, 2, 3].forEach(() => actions.undo());
  play(10);
  expect(progressOf('count').read()['level:10']).toMatchObject({ score: 3, assisted: false });
});

test('a tab that follows another saves its last move, and does not call the other back', () => {
  keeper.go(20);
  keeper.go(10);
  history.savesLate = true;
  play(3);
  history.savesLate = false;
  placeOf('count').write({ trail: ['level:10', 'level:20'], at: 1 });
  dispatchEvent(new StorageEvent('storage', { key: 'parlour:count:place' }));
  expect([need(world, Opened).slot, slots()]).toEqual(['level:20', ['level:10 playing', 'level:20 fresh']]);
  expect(placeOf('count').read()).toEqual({ trail: ['level:10', 'level:20'], at: 1 });
});

test('two games on one puzzle can both be finished after an import, and importing again adds nothing', () => {
  play(1);
  const file = elsewhere(() => play(7));
  expect(importBackup(sources, file).conflicts).toEqual([{ name: 'Count, To 10', kept: 'both' }]);
  expect(importBackup(sources, file).conflicts).toEqual([]);
  reload();
  expect([total(), slots()]).toEqual([1, ['level:10 playing', 'level:10~ playing']]);
  keeper.goTo(coversOf('count').find(({ slot }) => slot.includes('~')).slot);
  play(3);
  keeper.go(10);
  play(9);
  expect(slots()).toEqual(['level:10 won', 'level:10~ won']);
});

test('a game that was played on elsewhere is taken up without a conflict, with the help taken here', () => {
  play(1);
  actions.amend({ hinted: true });
  expect(
    importBackup(
      sources,
      elsewhere(() => play(1, 2)),
    ).conflicts,
  ).toEqual([]);
  reload();
  expect([total(), actions.round().ledger, slots()]).toEqual([3, { hinted: true }, ['level:10 playing']]);
});

test('settings join choice by choice, and only two different choices are a conflict', () => {
  const choices = defineChoices({
    key: 'choices',
    label: '',
    schema: v.any(),
    defaults: { theme: 'system', slow: false, muted: false, keys: {} },
    names: { theme: 'Theme', slow: 'Slow', muted: 'Sound', keys: 'Keys' },
  });
  choices.change({ theme: 'dark', slow: true, keys: { up: ['k'] } });
  const file = exportBackup([choices]);
  choices.write({ theme: 'light', slow: false, muted: true, keys: { down: ['j'] } });
  expect(importBackup([choices], file).conflicts).toEqual([{ name: 'Theme', kept: 'mine' }]);
  expect(choices.read()).toEqual({
    theme: 'light',
    slow: true,
    muted: true,
    keys: { up: ['k'], down: ['j'] },
  });
});

test('when room is short the oldest finished games give way, and never results or unfinished games', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  play(1);
  for (const goal of [40, 41, 42]) {
    vi.advanceTimersByTime(1000);
    keeper.go(goal);
    play(...Array(goal).fill(1));
  }
  keeper.go(2);
  limitRoom(0);
  play(2);
  await Promise.resolve();
  expect(slots()).toEqual(['level:10 playing', 'level:2 won', 'level:41 won', 'level:42 won']);
  expect([Object.keys(progressOf('count').read()).length, notices.read()]).toEqual([4, []]);
  clearFinished();
  expect([slots(), Object.keys(progressOf('count').read()).length]).toEqual([['level:10 playing'], 4]);
});

test('a set-aside record that there is no room to restore stays set aside', () => {
  const best = { score: 1, assisted: false, firstSolved: '2026-01-01' };
  const text = JSON.stringify({ version: 2, data: { 'level:1': best } });
  localStorage.setItem('parlour:aside:1:count:progress', text);
  const restore = () => viewAside(sources, listAside()[0]).restore();
  limitRoom(0);
  expect([restore(), listAside().map((aside) => aside.text)]).toEqual([false, [text]]);
  vi.unstubAllGlobals();
  forgetUnsavedText();
  expect([restore(), listAside(), progressOf('count').read()]).toEqual([true, [], { 'level:1': best }]);
});

test('a storage that version 1 dailies have filled still takes in the games in progress, and a win', async () => {
  const save = (goal, moves) =>
    JSON.stringify({
      version: 1,
      data: { rounds: [{ setup: goal, moves, played: moves.length, ledger: { hinted: false } }], current: 0 },
    });
  localStorage.setItem('parlour:count:save:daily:2026-01-01', save(9, [4]));
  for (let day = 10; day < 30; day++)
    localStorage.setItem(`parlour:count:save:daily:2026-01-${day}`, save(50, Array(50).fill(1)));
  localStorage.setItem('parlour:count:save', save(10, [3]));
  limitRoom(0);
  reload();
  play(7);
  await Promise.resolve();
  expect(notices.read()).toEqual([]);
  forgetUnsavedText();
  expect(progressOf('count').read()['level:10'].score).toBe(2);
  keeper.visit({ day: '2026-01-01' });
  expect([need(world, Opened).id, total()]).toEqual(['daily:2026-01-01', 4]);
});

test.each([
  ['on its day', '25T10:00', '25T10:05', true],
  ['soon after midnight', '25T23:55', '26T00:10', true],
  ['the next morning', '25T23:55', '26T08:00', false],
  ['having been begun after midnight', '26T00:01', '26T00:10', false],
  ['a day early', '24T20:00', '24T20:05', false],
])('a daily won %s', (_, begun, won, counts) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`2026-12-${begun}`) });
  keeper.visit({ day: '2026-12-25' }, 5);
  play(1);
  vi.setSystemTime(new Date(`2026-12-${won}`));
  reload();
  keeper.visit({ day: '2026-12-25' });
  play(4);
  expect(isOnTime('daily:2026-12-25', progressOf('count').read()['daily:2026-12-25'])).toBe(counts);
});
