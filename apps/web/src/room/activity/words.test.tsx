import { expect, test } from 'vitest';
import { describeRace } from './words.ts';

test('a class of forty is told as its leaders and the player, with those who are level sharing a place', () => {
  const members = Array.from({ length: 40 }, (_, at) => ({
    id: `${at}`,
    name: `Pupil ${at}`,
    online: at !== 1,
  }));
  const progress = Object.fromEntries(members.map(({ id }, at) => [id, [at < 3 ? 6 : at < 21 ? 2 : 1, 8]]));
  const results = [{ id: '2', name: 'Pupil 2', seconds: 61.8, assisted: true }];
  expect(
    describeRace({ you: '39', members, race: { progress, results, places: { 2: 1 }, ranks: true } }, true),
  ).toBe(
    '1st, Pupil 2, 1:01, with help. 2nd, Pupil 0, 6 of 8. 2nd, Pupil 1, 6 of 8, away. 22nd, you, 1 of 8. 1 of 40 finished.',
  );
});
