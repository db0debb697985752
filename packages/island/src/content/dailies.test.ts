import { addDays, dailyRequest } from '@parlour/play';
import { expect, test } from 'vitest';
import { make, options } from '../game.ts';
import { knownDaily } from './dailies.ts';

test.each(['2027-01-04', '2027-05-31'])(
  'the stored daily of %s is the one that the generator makes',
  async (day) => {
    expect(await knownDaily(day)).toEqual(make.generate(dailyRequest(options, day)));
  },
);

test('each stored daily is on its own day’s line, and other days have none', async () => {
  for (let day = '2026-12-01'; day < '2027-07-01'; day = addDays(day, 1))
    expect((await knownDaily(day)).name).toBe(`Daily, ${day}`);
  expect(await knownDaily('2026-11-30')).toBeUndefined();
});
