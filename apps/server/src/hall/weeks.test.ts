import { expect, test } from 'vitest';

import { NEXT_MONDAY, openTestHall, WEDNESDAY, WEEK } from '../testing/hall.ts';
import { openBeside } from '../testing/places.ts';

/** A hall in which each named designer has one design with the given ratings. */
async function hallWith(ratingsByName) {
  const hall = await openTestHall();
  const [players, designs] = [{}, {}];
  for (const [name, ratings] of Object.entries(ratingsByName)) {
    players[name] = await hall.join(name);
    designs[name] = await hall.rated(players[name], ratings);
  }
  return { hall, players, designs };
}

test("a designer's score is their best open design's, not a sum", async () => {
  const { hall, players } = await hallWith({ Ada: [4], Bo: [5] });
  const better = await hall.rated(players.Ada, [5, 3]);
  expect(await hall.race()).toEqual(['Ada 4', 'Bo 3']);
  await hall.close(players.Ada, better);
  expect(await hall.race()).toEqual(['Bo 3', 'Ada 2']);
});

test('the two highest pass at Monday 00:00 UTC, and not a millisecond before', async () => {
  const { hall, players, designs } = await hallWith({ Ada: [3, 3, 3], Bo: [5, 5, 5], Cy: [4, 4, 4] });
  hall.time.now = NEXT_MONDAY - 1;
  expect(await hall.get('/standings')).toMatchObject({
    week: '2026-03-02',
    endsAt: '2026-03-09T00:00:00.000Z',
    scores: [
      { designer: 'Bo', score: 9, judgments: 3, passing: true },
      { designer: 'Cy', passing: true },
      { designer: 'Ada', qualified: true, passing: false },
    ],
    passes: [],
  });

  hall.time.now = NEXT_MONDAY;
  expect((await hall.get('/me', players.Bo)).passed).toBe('2026-03-02');
  expect((await hall.get(`/designs/${designs.Bo.id}`)).designerPassed).toBe('2026-03-02');
  expect(await hall.passes()).toEqual(['2026-03-02 Bo', '2026-03-02 Cy']);
  expect(await hall.race()).toEqual(['Ada 3']);
});

test('a pass needs a positive score from three judges', async () => {
  const { hall } = await hallWith({ Two: [5, 5], Zero: [1, 2, 3], Below: [1, 1, 1], Enough: [2, 2, 3] });
  hall.time.now = NEXT_MONDAY;
  expect(await hall.passes()).toEqual(['2026-03-02 Enough']);
});

test('a tie goes to who got there first, and neither a retry nor a 2 loses that place', async () => {
  const { hall, designs } = await hallWith({ Ada: [4, 4], Bo: [4, 4], Cy: [4, 4] });
  const judge = await hall.join();
  for (const name of ['Cy', 'Bo', 'Ada', 'Cy']) await hall.judge(judge, designs[name], 4);
  await hall.judge(await hall.join(), designs.Cy, 2);
  hall.time.now = NEXT_MONDAY;
  expect(await hall.passes()).toEqual(['2026-03-02 Cy', '2026-03-02 Bo']);
});

test('what happens after midnight does not change the week that ended', async () => {
  const { hall, players, designs } = await hallWith({ Ada: [4, 4, 4], Bo: [3, 3, 4], Cy: [3, 3, 3] });
  const judge = await hall.join();
  hall.time.now = NEXT_MONDAY;
  await hall.judge(judge, designs.Cy, 5);
  await hall.close(players.Ada, designs.Ada);
  expect((await hall.get('/standings')).passes).toMatchObject([
    { designer: 'Ada', place: 1, title: designs.Ada.title, score: 6 },
    { designer: 'Bo', place: 2, score: 4 },
  ]);
});

test('nobody passes twice', async () => {
  const { hall, players } = await hallWith({ Ada: [3, 3, 3] });
  hall.time.now = NEXT_MONDAY;
  await hall.rated(players.Ada, [5, 5, 5]);
  hall.time.now += WEEK;
  expect(await hall.passes()).toEqual(['2026-03-02 Ada']);
});

test('weeks that ended while the server was off are each settled once', async () => {
  const ratings = { A: [5, 5, 5], B: [5, 5, 4], C: [5, 4, 4], D: [4, 4, 4], E: [4, 4, 3], Late: [5, 5] };
  const { hall, designs } = await hallWith(ratings);
  const passes = ['2026-03-16 E', '2026-03-09 C', '2026-03-09 D', '2026-03-02 A', '2026-03-02 B'];

  await hall.restartAt(WEDNESDAY + 5 * WEEK);
  await hall.judge(await hall.join(), designs.Late, 5);
  expect(await hall.passes()).toEqual(passes);
  await hall.restartAt(WEDNESDAY + 5 * WEEK);
  expect(await hall.passes()).toEqual(passes);
});

test('a clock that is a little behind another process’s does not reopen its week', async () => {
  const { hall } = await hallWith({ Ada: [5, 5, 5], Bo: [4, 4, 4], Cy: [3, 3, 3] });
  for (const now of [NEXT_MONDAY, NEXT_MONDAY - 60_000, NEXT_MONDAY]) {
    hall.time.now = now;
    await hall.join();
    expect(await hall.passes()).toEqual(['2026-03-02 Ada', '2026-03-02 Bo']);
  }
});

test('a designer races with their best qualified design, even beside one with more points', async () => {
  const { hall, players } = await hallWith({ Ada: [4, 4, 3] });
  await hall.rated(players.Ada, [5, 5]);
  expect((await hall.get('/standings')).scores).toMatchObject([{ score: 5, judgments: 3, passing: true }]);
});

test.each([1, 2, 52])(
  'a clock that was %i weeks ahead has settled nothing once it is right',
  async (weeks) => {
    const { hall, players, designs } = await hallWith({ Ada: [5, 5, 5], Bo: [4, 4, 4], Cy: [3, 4, 4] });
    await hall.restartAt(WEDNESDAY + weeks * WEEK);
    await hall.rated(players.Bo, [3]);
    expect(await hall.passes()).toContain('2026-03-02 Bo');

    await hall.restartAt(WEDNESDAY + 1000);
    expect(await hall.get('/standings')).toMatchObject({
      week: '2026-03-02',
      passes: [],
      clockBehind: false,
    });
    expect(await hall.race()).toEqual(['Ada 9', 'Bo 6', 'Cy 5']);
    expect((await hall.get('/me', players.Ada)).passed).toBeNull();
    expect((await hall.get(`/designs/${designs.Ada.id}`)).designerPassed).toBeNull();
    await hall.judge(await hall.join(), designs.Cy, 5);
    hall.time.now = NEXT_MONDAY;
    expect(await hall.passes()).toEqual(['2026-03-02 Ada', '2026-03-02 Cy']);
    hall.time.now += 60 * WEEK;
    expect(await hall.passes()).toEqual(['2026-03-09 Bo', '2026-03-02 Ada', '2026-03-02 Cy']);
  },
);

test.each([
  ['1970', 0, true],
  ['an earlier week', WEDNESDAY + 1000, false],
])('a clock that falls back to %s takes no pass away, and gives none early', async (_, wrong, isEvident) => {
  const { hall, players, designs } = await hallWith({ Ada: [4, 4, 4] });
  const right = WEDNESDAY + 3 * WEEK;
  hall.time.now = right;
  await hall.close(players.Ada, designs.Ada);
  const design = await hall.rated(await hall.join('Bo'), [5, 5, 5]);
  const { passes } = await hall.get('/standings');
  expect(passes).toMatchObject([{ designer: 'Ada' }]);

  await hall.restartAt(wrong);
  await hall.judge(await hall.join(), design, 5);
  expect(await hall.get('/standings')).toMatchObject({
    clockBehind: isEvident,
    passes: isEvident ? passes : [],
  });
  await hall.restartAt(right);
  expect(await hall.get('/standings')).toMatchObject({ week: '2026-03-23', passes, clockBehind: false });
  expect(await hall.race()).toEqual(['Bo 12']);
});

test('while another program holds the lock, reads go on across a week’s end, and a write waits its turn', async () => {
  const { hall } = await hallWith({ Ada: [5, 5, 5] });
  let joining;
  await (
    await openBeside(hall)
  ).write(async () => {
    hall.time.now = NEXT_MONDAY;
    joining = hall.join('Late');
    expect(await hall.get('/standings')).toMatchObject({ week: '2026-03-02', scores: [{ passing: true }] });
  });
  expect((await joining).name).toBe('Late');
  expect(await hall.passes()).toEqual(['2026-03-02 Ada']);
});
