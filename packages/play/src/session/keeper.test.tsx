import { beforeEach, expect, test, vi } from 'vitest';
import { need } from '../ecs/index.ts';
import { seal } from '../storage/envelope.ts';
import { isOnTime, placeOf, progressOf, resultOf } from '../storage/index.ts';
import { takeIn, versionsAt } from '../storage/shelf.ts';
import { seenBy } from '../storage/versions.ts';
import { actions, history, keeper, play, reload, slots, world } from '../testing/counting.ts';
import { Opened } from './keeper.ts';

beforeEach(() => reload());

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

test.each([
  ['not begun', []],
  ['won', [20]],
])('a generated puzzle that is %s keeps its difficulty when opened by its own link', (_, moves) => {
  const kind = { size: 20, difficulty: 'hard' };
  keeper.go(20, kind);
  play(...moves);
  keeper.visit({ link: 'own' }, 20);
  expect(need(world, Opened).kind).toEqual(kind);
});

test('a tab that follows another saves its last move, and does not call the other back', async () => {
  keeper.go(20);
  keeper.go(10);
  history.savesLate = true;
  play(3);
  history.savesLate = false;
  const place = { trail: ['level:10', 'level:20'], at: 1 };
  const theirs = {
    seen: { ...seenBy(versionsAt('count:place')), tab: 1 },
    text: seal(placeOf('count').spec, place),
  };
  await takeIn([{ key: 'count:place', versions: [theirs] }], 'elsewhere');
  expect([need(world, Opened).slot, slots()]).toEqual(['level:20', ['level:10 playing', 'level:20 fresh']]);
  expect(placeOf('count').read()).toEqual(place);
});

test.each([
  ['on its day', '25T10:00', '25T10:05', true],
  ['soon after midnight', '25T23:58', '26T00:02', true],
  ['late the next day', '26T23:00', '26T23:59', true],
  ['two days on', '25T23:55', '27T00:01', false],
  ['a day early', '24T20:00', '24T20:05', true],
])('a daily won %s', async (_, begun, won, counts) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`2026-12-${begun}`) });
  keeper.visit({ day: '2026-12-25' }, 5);
  play(1);
  vi.setSystemTime(new Date(`2026-12-${won}`));
  await reload();
  keeper.visit({ day: '2026-12-25' });
  play(4);
  expect(isOnTime('2026-12-25', resultOf('count', 'daily:2026-12-25'))).toBe(counts);
});
