import { afterEach, expect, test, vi } from 'vitest';
import { addDays, isDay, localDay, weekdayOf } from './calendar.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Pacific/Kiritimati', '2026-12-25T10:00:00Z', '2026-12-26'],
  ['Pacific/Pago_Pago', '2026-12-25T10:59:59Z', '2026-12-24'],
  ['Europe/London', '2026-03-29T23:00:00Z', '2026-03-30'],
  ['Europe/London', '2026-10-25T23:30:00Z', '2026-10-25'],
  ['America/Santiago', '2026-09-06T04:00:00Z', '2026-09-06'],
])('in %s, %s is on %s', (zone, moment, day) => {
  vi.stubEnv('TZ', zone);
  expect(localDay(new Date(moment))).toBe(day);
});

test('days are counted by the calendar, whatever the clocks do', () => {
  vi.stubEnv('TZ', 'America/New_York');
  expect([addDays('2026-03-08', 1), addDays('2026-11-01', 1), addDays('2028-03-01', -1)]).toEqual([
    '2026-03-09',
    '2026-11-02',
    '2028-02-29',
  ]);
  expect(['2026-12-21', '2026-12-27'].map(weekdayOf)).toEqual([0, 6]);
});

test('only real dates are days', () => {
  expect(['2028-02-29', '2026-02-29', '2026-13-01', '2026-1-1', 'today'].map(isDay)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});
