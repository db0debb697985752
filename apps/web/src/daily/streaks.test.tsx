import { addDays, localDay } from '@parlour/play';
import { shelfDatabase, takeIn, versionsAt } from '@parlour/play/shelf';
import { almanacOf, keepAlmanacs, mendAlmanac, recordResult, sumOf, tallyOf } from '@parlour/play/storage';
import { stranger } from '@parlour/play/versions';
import { nextDaily } from '@parlour/ui';
import { reload } from '@parlour/ui/testing';
import { fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import DailyPage from './DailyPage.tsx';
import { streaksOf } from './streaks.ts';

keepAlmanacs();
beforeEach(() => reload());
afterEach(() => vi.useRealTimers());

function win(day, moment = `${day}T12:00`) {
  vi.setSystemTime(new Date(moment));
  recordResult('queener', `daily:${day}`, { score: 60, assisted: false });
}
const streaks = (today = localDay(new Date())) => streaksOf(almanacOf('queener').read(), today);

test.each([
  ['2027-01-01', { current: 2 }],
  ['2027-01-02', { current: 2 }],
  ['2027-01-03', { current: 2, savedBy: '2027-01-02' }],
  ['2027-01-04', { current: 0 }],
])('on %s the streak is %o', (today, expected) => {
  for (const day of ['2026-12-20', '2026-12-21', '2026-12-22', '2026-12-31', '2027-01-01']) win(day);
  expect(streaks(today)).toEqual({ ...expected, longest: 3 });
});

test('a daily solved two days late, from the archive, mends no streak', () => {
  win('2026-12-31');
  win('2027-01-01');
  win('2026-12-30', '2027-01-01T13:00');
  expect(streaks().current).toBe(2);
});

test('a daily opened at 23:58 and won after a reload at 00:02 counts', async () => {
  win('2026-12-30');
  vi.setSystemTime(new Date('2026-12-31T23:58'));
  await reload();
  vi.setSystemTime(new Date('2027-01-01T00:02'));
  await reload();
  win('2026-12-31', '2027-01-01T00:02');
  expect(streaks()).toEqual({ current: 2, longest: 2 });
});

test('tomorrow’s daily, won early, counts at once and on its day', () => {
  win('2026-12-31');
  win('2027-01-01', '2026-12-31T20:00');
  expect([streaks(), streaks('2027-01-02')]).toEqual([
    { current: 2, longest: 2 },
    { current: 2, longest: 2 },
  ]);
});

test('after a flight that skips a day, a link leads to the daily that saves the streak', async () => {
  win('2028-02-27');
  win('2028-02-28');
  win('2028-03-01');
  const { unmount } = render(<DailyPage />);
  expect(screen.getByText(/2-day streak/)).toBeVisible();
  expect(screen.getByRole('link', { name: /Save your streak/ })).toHaveAttribute(
    'href',
    '/queener?daily=2028-02-29',
  );
  unmount();
  win('2028-02-29', '2028-03-01T13:00');
  expect(streaks()).toEqual({ current: 4, longest: 4 });
});

const DAYS = Array.from({ length: 1200 }, (_, ago) => addDays('2027-01-10', ago - 1199));
const BESTS = DAYS.map((firstSolved, at) => ({
  score: 50 + ((at * 37) % 101),
  assisted: at % 5 === 0,
  size: 6 + (at % 3),
  firstSolved,
}));
const entry = (key, version, data) => ({ key, versions: [stranger(JSON.stringify({ version, data }))] });

/** Takes in years of results, with enough later records to make the past years' cold. */
async function liveForYears() {
  vi.setSystemTime(new Date('2027-01-10T12:00'));
  const years = {};
  for (const best of BESTS) (years[best.firstSolved.slice(0, 4)] ??= {})[`daily:${best.firstSolved}`] = best;
  await takeIn(
    [
      ...Object.entries(years).map(([year, data]) => entry(`queener:dailies:${year}`, 2, data)),
      ...DAYS.slice(0, 250).map((day) => entry(`fred:puzzle:daily:${day}`, 3, { touched: Date.now() })),
    ],
    'server',
  );
  await reload();
  expect(versionsAt('queener:dailies:2026')).toEqual([]);
}

const lifetime = () => [
  streaks(),
  sumOf(Object.values(almanacOf('queener').read())),
  nextDaily([{ id: 'queener' }], 'queener').path,
];
const LIFETIME = [{ current: 1200, longest: 1200 }, tallyOf(BESTS), `/queener?daily=${addDays(DAYS[0], -1)}`];

test('streaks, statistics and the next daily are right over years that are not loaded', async () => {
  await liveForYears();
  expect(lifetime()).toEqual(LIFETIME);
});

test('an almanac that is lost is made again', async () => {
  await liveForYears();
  await shelfDatabase().delete('records', 'queener:almanac');
  await reload();
  expect(streaks().current).toBe(10);
  await mendAlmanac('queener');
  expect(lifetime()).toEqual(LIFETIME);
});

test('a win from another device joins a year that is not loaded', async () => {
  await liveForYears();
  const firstSolved = addDays(DAYS[0], -1);
  await takeIn(
    [entry('queener:dailies:2023', 2, { [`daily:${firstSolved}`]: { ...BESTS[0], firstSolved } })],
    'server',
  );
  await reload();
  expect(streaks().current).toBe(1201);
});

test('the calendar fetches an earlier year', async () => {
  await liveForYears();
  render(<DailyPage />);
  fireEvent.change(screen.getByLabelText('Game'), { target: { value: '1' } });
  fireEvent.click(screen.getByRole('button', { name: 'Earlier' }));
  expect(await screen.findByRole('link', { name: /^25 December, Queener. Solved/ })).toBeVisible();
});

test('the calendar is one stop for Tab, and its keys go no further than today', async () => {
  vi.setSystemTime(new Date('2028-03-31T12:00'));
  render(<DailyPage />);
  const stops = () => [...screen.getByRole('grid').querySelectorAll('a:not([tabindex="-1"])')];
  stops()[0].focus();
  const walk = [
    ['ArrowDown', '03-31'],
    ['PageUp', '02-29'],
    ['ArrowRight', '03-01'],
    ['Home', '02-28'],
    ['ArrowUp', '02-21'],
  ];
  for (const [key, day] of walk) {
    fireEvent.keyDown(document.activeElement, { key });
    expect(stops()).toEqual([document.activeElement]);
    expect(document.activeElement).toHaveAttribute('href', `/weathervane?daily=2028-${day}`);
  }
});
