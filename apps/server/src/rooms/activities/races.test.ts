import { gemology } from '@parlour/gemology/text';
import { queener } from '@parlour/queener/text';
import { weathervane } from '@parlour/weathervane/text';
import { expect, test } from 'vitest';
import { openTestRoom, QUEENER, QUEENS, verdictOf } from '../../testing/room.ts';

const VANES = { game: 'weathervane', board: '{"start":[7,6],"links":[[1],[]],"pinned":[],"target":0}' };
const GEMS = { game: 'gemology', board: 'RE-ER-RE', swaps: 1 };

async function openRace(setting = QUEENER) {
  const room = await openTestRoom();
  const started = await room.post('/races', room.players[0], setting);
  expect(verdictOf(started)).toBe('201');
  const race = started.body;
  const finish = (player, ms, solution = QUEENS, more = {}) => {
    room.hall.time.now = race.startsAt + ms;
    return room.post(`/races/${race.id}/results`, player, { solution, ...more });
  };
  return { room, race, finish, players: room.players };
}

test.each([
  ['queener', queener, 6, 'queens'],
  ['weathervane', weathervane, 5, 'turns'],
  ['gemology', gemology, 12, 'swaps'],
])(
  'a race in %s takes the board and the solution that the command prints',
  async (game, { make, help }, size, field) => {
    const { board, [field]: solution } = help.answer(make.generate({ size, seed: 'rooms' }));
    const { room, finish, players } = await openRace({ game, board, swaps: solution.length });
    expect((await finish(players[1], 1500, solution)).body).toEqual({
      id: players[1].id,
      name: 'Bo',
      seconds: 1.5,
      assisted: false,
    });
    const view = await room.view();
    expect(view.race.board).toBe(board);
    expect(JSON.stringify(view)).not.toContain(JSON.stringify(solution));
  },
);

test('the server keeps the time from one countdown, for latecomers too, and a repeat changes nothing', async () => {
  const {
    room,
    race,
    finish,
    players: [ada, bo],
  } = await openRace();
  const stream = await room.watch(ada);
  expect(race.startsAt - room.hall.time.now).toBe(4000);
  expect(verdictOf(await finish(bo, -1))).toBe('409 not-started');
  expect((await finish(bo, 9250, QUEENS, { assisted: true, seconds: 1 })).status).toBe(201);
  expect(await finish(bo, 20_000)).toMatchObject({ status: 200, body: { seconds: 9.25, assisted: true } });
  const di = await room.hall.join('Di');
  expect((await room.post('/members', di)).body.race).toMatchObject({ id: race.id, startsAt: race.startsAt });
  await finish(di, 61_000);
  await finish(ada, 100_000);
  const results = [
    { name: 'Bo', seconds: 9.25 },
    { name: 'Di', seconds: 61 },
    { name: 'Ada', seconds: 100 },
  ];
  await stream.sees('room', { race: { results } });
  await room.call('DELETE', `/members/${bo.id}`, ada);
  expect((await room.view()).race.results).toMatchObject(results.slice(1));
});

test.each([
  [
    QUEENER,
    [[1, 3, 0], '422 The solution has 3 queens'],
    [[1, 3, 0, 4], '422 The solution has a queen off'],
    [[0, 2, 1, 3], '422 The queens of rows 1 and 2, counting from 0, touch'],
    ['1302', '400 The solution must be a list of columns'],
  ],
  [
    VANES,
    [[0], '422 The solution does not bring'],
    [[2], '422 Turn 1'],
    [[0, 1, 1], '422 Turn 3'],
    [Array(5001).fill(0), '400 The solution is over'],
  ],
  [
    GEMS,
    [[], '422 The solution does not clear'],
    [[[0, 0, 2, 1]], '422 Swap 1'],
    [
      [
        [0, 0, 0, 1],
        [2, 0, 2, 1],
      ],
      '422 The solution takes 2 swaps',
    ],
    [null, '400 The solution must be a list of swaps'],
  ],
])('wrong solutions to %j are refused with their cause', async (setting, ...tries) => {
  const { room, finish, players } = await openRace(setting);
  for (const [solution, verdict] of tries)
    expect(verdictOf(await finish(players[1], 0, solution))).toContain(verdict);
  expect((await room.view()).race.results).toEqual([]);
});

test('a board that cannot be raced is refused, and the race in hand goes on', async () => {
  const { room, race, players } = await openRace();
  for (const [setting, verdict] of [
    [{ ...QUEENER, game: 'fred' }, '400 The game must be weathervane, queener, gemology or island.'],
    [{ ...QUEENER, board: 'AB-AB' }, '422 The board is smaller'],
    [{ ...QUEENER, board: 'ABCC-CCCC-DDDD-DDDD' }, '422 This board has no solution'],
    [{ ...VANES, board: '{"start":[1,2],"links":[[1],[0]],"target":0}' }, '422 This board has no solution'],
    [{ ...VANES, board: '{"start":[0,0],"links":[[],[]],"target":0}' }, '422 Every vane'],
    [{ ...GEMS, swaps: undefined }, '422 A Gemology puzzle needs its allowance'],
    [{ ...GEMS, board: 'REDO-EROD-REDO' }, '422 This table cannot be cleared in 1 swap'],
  ]) {
    expect(verdictOf(await room.post('/races', players[0], setting))).toContain(verdict);
  }
  expect((await room.view()).race).toEqual(race);
});

test('a race has every game’s terms, null where they are not its own', async () => {
  const { race, finish, players } = await openRace({ ...QUEENER, swaps: 3 });
  expect(race).toEqual({
    ...QUEENER,
    id: '1',
    swaps: null,
    title: null,
    startsAt: race.startsAt,
    activity: '1',
    hints: true,
    ranks: true,
    match: null,
    places: {},
    progress: {},
    results: [],
  });
  expect((await finish(players[1], 0, [1, 3, 0])).body).toEqual({
    error: expect.stringContaining('has 3 queens'),
    game: 'queener',
    code: 'queen-count',
    count: 3,
    size: 4,
  });
});

test('a race ends when the host replaces or clears it, and belongs to its own room', async () => {
  const {
    room,
    race,
    finish,
    players: [ada, bo],
  } = await openRace();
  const other = await openTestRoom(['Di'], room.hall);
  expect(verdictOf(await other.call('DELETE', `/races/${race.id}`, other.players[0]))).toBe('404 no-race');
  await finish(bo, 1);
  const next = (await room.post('/races', ada, { ...GEMS, title: 'Twins' })).body;
  expect(verdictOf(await room.post(`/races/${race.id}/progress`, ada, { done: 1, total: 4 }))).toBe(
    '404 no-race',
  );
  expect(
    verdictOf(await other.post(`/races/${race.id}/results`, other.players[0], { solution: QUEENS })),
  ).toBe('404 no-race');
  expect((await room.view()).race).toMatchObject({ ...GEMS, title: 'Twins', results: [] });
  expect((await room.call('DELETE', `/races/${next.id}`, ada)).status).toBe(204);
  expect((await room.view()).race).toBeNull();
});

test('a win that was held up keeps the player’s time as uncertain, and one that was not is timed by the server', async () => {
  const { room, race, finish, players } = await openRace();
  await room.hall.restartAt(race.startsAt + 60_000);
  await finish(players[0], 61_000, QUEENS, { wonAfter: 60.5 });
  await finish(players[1], 62_000, QUEENS, { wonAfter: 20 });
  await finish(players[2], 63_000);
  expect((await room.view()).race.results.map(({ seconds, uncertain }) => [seconds, uncertain])).toEqual([
    [20, true],
    [61, undefined],
    [63, true],
  ]);
  expect((await finish(players[0], 64_000, QUEENS, { wonAfter: -1 })).body.code).toBe('not-seconds');
});

test('a win that comes after the next race has begun is kept, and shown until that one ends', async () => {
  const { room, race, finish, players } = await openRace();
  const [ada, bo, cy] = players;
  await finish(bo, 30_000);
  const next = (await room.post('/races', ada, GEMS)).body;
  expect((await room.view()).earlier).toEqual([]);
  expect((await finish(cy, 90_000, [1, 3, 0])).status).toBe(422);
  expect((await finish(cy, 90_000, QUEENS, { wonAfter: 25 })).status).toBe(201);
  expect(await room.view()).toMatchObject({
    race: { id: next.id, results: [] },
    earlier: [{ id: race.id, results: [{ name: 'Cy', seconds: 25, uncertain: true }, { name: 'Bo' }] }],
  });
  await room.post('/races', ada, GEMS);
  expect((await finish(cy, 99_000)).status).toBe(200);
  expect((await room.view()).earlier).toEqual([]);
});
