import { act, renderHook } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { liftsSpent, useLifts } from './lifts.ts';
import { playerRecord } from './playerRecord.ts';
import { outbox } from './records.ts';
import { signIn, TOKEN } from './testing/fakeHall.ts';
import outboxV2 from './samples/outbox.v2.json';
import sample from './samples/records.v1.json';

test('records as version 1 stored them still open', () => {
  for (const [key, stored] of Object.entries(sample)) localStorage.setItem(key, JSON.stringify(stored));
  expect(playerRecord.read()).toMatchObject({ name: 'Ada', token: TOKEN, passed: '2026-03-02' });
  expect(outbox.read().map(({ letter }) => letter.type)).toEqual(['close', 'publish', 'judge']);
  expect(outbox.read()[2]).toMatchObject({
    isRefused: true,
    trouble: { words: 'That design is not in the hall.' },
  });
  expect(liftsSpent.read()).toEqual({ day: '2026-03-10', count: 2 });
});

test('a version 2 outbox opens', () => {
  localStorage.setItem('parlour:gemology:outbox', JSON.stringify(outboxV2));
  expect(outbox.read()).toEqual(outboxV2.data);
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
