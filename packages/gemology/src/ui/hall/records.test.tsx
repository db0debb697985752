import { reload } from '@parlour/ui/testing';
import { playerRecord, upgradeRecords } from '@parlour/protocol/records';
import { act, renderHook } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { liftsSpent, useLifts } from './player/lifts.ts';
import { readStanding } from './player/standing.ts';
import { letters } from './post/letters.ts';
import outboxV2 from './samples/outbox.v2.json';
import sample from './samples/records.v1.json';
import standingV1 from './samples/standing.v1.json';
import { signIn, TOKEN } from './testing/fakeHall.ts';

test('records as version 1 stored them still open', async () => {
  for (const [key, stored] of Object.entries(sample)) localStorage.setItem(key, JSON.stringify(stored));
  await reload();
  upgradeRecords();
  expect(playerRecord.read()).toMatchObject({ name: 'Ada', token: TOKEN });
  expect(readStanding()).toEqual(standingV1.data);
  expect(letters.read().map(({ letter }) => letter.type)).toEqual(['close', 'publish', 'judge']);
  expect(letters.read()[2]).toMatchObject({
    isRefused: true,
    trouble: { words: 'That design is not in the hall.' },
  });
  expect(liftsSpent.read()).toEqual({ day: '2026-03-10', count: 2 });
});

test('a version 2 outbox opens', async () => {
  localStorage.setItem('parlour:gemology:outbox', JSON.stringify(outboxV2));
  await reload();
  upgradeRecords();
  expect(letters.read()).toEqual(outboxV2.data.map((parcel) => ({ kind: 'hall', ...parcel })));
});

test('a version 1 standing opens, and counts only for the player whose token it bears', async () => {
  localStorage.setItem('parlour:gemology:standing', JSON.stringify(standingV1));
  await reload();
  playerRecord.write({ name: 'Ada', id: '1', token: TOKEN });
  expect(readStanding()).toEqual(standingV1.data);
  playerRecord.write({ name: 'Bo', id: '2', token: 'b0'.repeat(24) });
  expect(readStanding()).toMatchObject({ passed: null, opened: {} });
});

test('a letter whose board cannot be read is not shown', () => {
  letters.queue({ type: 'judge', designId: '7', rating: 5, board: 'RE-X', solution: [] });
  expect(letters.read()).toEqual([]);
});

test('without the badge there are no lifts', () => {
  signIn();
  const { result } = renderHook(useLifts);
  expect(result.current).toMatchObject({ earned: false, left: 0 });
  expect(result.current.spend()).toBe(false);
});

test('the badge gives three lifts, and three more on the next local day', () => {
  vi.setSystemTime(new Date(2026, 2, 10, 23, 59));
  onTestFinished(() => void vi.useRealTimers());
  signIn({ passed: '2026-03-02' });
  const { result, rerender } = renderHook(useLifts);
  expect(result.current).toMatchObject({ earned: true, left: 3 });

  const spent = [];
  for (let tries = 0; tries < 4; tries++) act(() => void spent.push(result.current.spend()));
  expect([spent, result.current.left]).toEqual([[true, true, true, false], 0]);

  vi.setSystemTime(new Date(2026, 2, 11, 0, 0));
  rerender();
  expect(result.current.left).toBe(3);
});

test('lifts spent on two devices add up, whichever way round and however often they meet', () => {
  const { merge } = liftsSpent.spec;
  const [here, there] = ['a', 'b'].map((mark) => ({ day: '2026-03-10', count: 2, marks: [mark] }));
  const both = merge(here, there);
  expect([both.count, merge(there, here), merge(both, here)]).toEqual([3, both, both]);
  expect(merge({ day: '2026-03-09', count: 3 }, here)).toBe(here);
});
