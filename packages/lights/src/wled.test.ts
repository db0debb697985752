import { expect, test } from 'vitest';
import { startHomeAssistant, startWled } from './testing/index.ts';
import { BLUE, eventually, failure, GREEN, RED, roomFor } from './testing/rooms.ts';
import { pause } from './waiting.ts';

const WLED = { kind: 'wled', token: '' } as const;

async function connected({ segments = 2, chosen = ['0', '1'], prepare = (_board) => {} } = {}) {
  const board = await startWled({ segments });
  prepare(board);
  const found = await roomFor(board, WLED);
  found.room.choose(chosen);
  return { board, before: structuredClone(board.state), ...found };
}

test('lists the segments and sends nothing until there is a colour', async () => {
  const { board, status } = await connected();
  expect(status()).toEqual({
    state: 'connected',
    lights: [
      { id: '0', name: 'Bookshelf, segment 0', suggested: true },
      { id: '1', name: 'Bookshelf, segment 1', suggested: true },
    ],
  });
  expect(board.received).toEqual([]);
});

test('paints without a fade, then puts back the colours, the fade and the preset', async () => {
  const { board, before, room, loans } = await connected({ prepare: ({ state }) => (state.ps = 3) });
  room.show(RED);
  await eventually(() =>
    expect(board.received).toEqual(['{"on":true,"tt":0,"seg":{"fx":0,"col":[[255,0,0]]}}']),
  );
  expect(board.state).toMatchObject({ fade: 0, ps: -1 });
  await room.close();
  expect([board.state, loans.read()]).toEqual([before, []]);
  await eventually(() => expect(board.clients()).toBe(0));
});

test.each([true, false])(
  'a preset that was dimmed since is put back as dim as it was (on: %s)',
  async (on) => {
    const { board, before, room } = await connected({
      prepare({ state, presets }) {
        presets.set(3, { on: true, bri: 255, transition: 7 });
        Object.assign(state, { on, ps: 3, bri: 20, transition: 30, fade: 30 });
      },
    });
    room.show(RED);
    await eventually(() => expect(board.colours).toEqual([RED]));
    await room.close();
    expect(board.state).toEqual({ ...before, ps: on ? 3 : -1 });
  },
);

test('on a board that was off, the unticked segments never light, and a frozen one stays frozen', async () => {
  const { board, before, room } = await connected({
    segments: 3,
    chosen: ['1'],
    prepare: ({ state }) => Object.assign(state, { on: false }).seg.forEach((each) => (each.frz = true)),
  });
  room.show(RED);
  await eventually(() => expect(board.colours).toEqual([RED]));
  await room.close();
  expect([[...board.shone], board.state]).toEqual([[1], before]);
});

test('a stalled board is sent one colour, and then only the newest', async () => {
  const { board, room } = await connected();
  const { waiting, resume } = board.stall();
  room.show(RED);
  await eventually(() => expect(waiting).toHaveLength(2));
  for (const colour of [GREEN, RED, GREEN, BLUE]) {
    room.show(colour);
    // Longer than the room's own gap, so that only the missing reply holds it back.
    await pause(200);
  }
  resume();
  await eventually(() => expect(board.colours).toEqual([RED, BLUE]));
});

test('says that a board is in realtime mode, and leaves it alone until the stream stops', async () => {
  const { board, room, status } = await connected({
    prepare: ({ info }) => Object.assign(info, { live: true, lm: 'E1.31' }),
  });
  expect(status()).toMatchObject({
    warning: expect.stringContaining('is in realtime mode (E1.31)'),
    lights: [{ obstacle: 'realtime' }, { obstacle: 'realtime' }],
  });
  room.show(RED);
  board.info.live = false;
  await eventually(() => expect(board.colours).toEqual([RED]));
  expect([board.received[0], status().warning]).toEqual(['{"v":true}', undefined]);
});

test('a second tab leaves a game’s lights alone, and takes over its snapshot to play', async () => {
  const { board, before, room, another } = await connected();
  room.show(RED);
  await eventually(() => expect(board.colours).toEqual([RED]));
  const second = (await another()).room;
  second.choose(['0', '1']);
  second.show(GREEN);
  await eventually(() => expect(board.colours).toEqual([RED, GREEN]));
  await room.close();
  expect(board.received).toHaveLength(2);
  await second.close();
  expect(board.state).toEqual(before);
});

test.each([
  ['is put back', {}, (before) => before],
  ['stays off if its owner switched it off', { on: false }, (before) => ({ ...before, on: false })],
  [
    'keeps what its owner chose, and gets its fade back',
    { seg: { fx: 42 } },
    (before) => ({ ...before, seg: [{ fx: 42 }, { fx: 42 }] }),
  ],
])('half an hour after a page left it red, a board %s', async (_name, owners, expected) => {
  const { board, before, room, status, another, age, settled } = await connected();
  room.show(RED);
  await eventually(() => expect(board.colours).toEqual([RED]));
  board.drop();
  await eventually(() => expect(status().state).toBe('failed'));
  room.abandon();
  board.obey(owners);
  age();
  await another();
  await settled();
  expect(board.state).toMatchObject(expected(before));
});

test('leaves alone the segments that were not chosen, and wakes one that was off', async () => {
  const { board, before, room } = await connected({
    chosen: ['1'],
    prepare: ({ state }) => (state.seg[1].on = false),
  });
  room.show(BLUE);
  await eventually(() => expect(board.state.seg[1]).toMatchObject({ on: true, fx: 0 }));
  expect(board.state.seg[0]).toEqual(before.seg[0]);
  await room.close();
  expect(board.state).toEqual(before);
});

test('keeps every message within 528 bytes on a board of sixteen segments', async () => {
  const chosen = Array.from({ length: 15 }, (_, id) => String(id));
  const { board, before, room } = await connected({ segments: 16, chosen });
  room.show([255, 255, 255]);
  await eventually(() => expect(board.state.seg.filter(({ fx }) => fx === 0)).toHaveLength(15));
  await room.close();
  expect(Math.max(...board.received.map((text) => text.length))).toBeLessThanOrEqual(528);
  expect(board.state).toEqual(before);
});

test('starts the playlist that painting stopped', async () => {
  const { board, room } = await connected({ prepare: ({ state }) => (state.pl = 104) });
  room.show(RED);
  await eventually(() => expect(board.state.pl).toBe(-1));
  await room.close();
  await eventually(() => expect(board.state.pl).toBe(104));
});

test('asks again when the board is busy at the greeting, a colour or a restore', async () => {
  const { board, before, room } = await connected({ prepare: ({ faults }) => (faults.busyGreeting = true) });
  board.faults.busyFor = 2;
  room.show(GREEN);
  await eventually(() => expect(board.colours).toEqual([GREEN]));
  board.faults.busyFor = 1;
  await room.close();
  expect(board.state).toEqual(before);
});

test('ignores messages that it cannot read', async () => {
  const { board, room, status } = await connected();
  for (const text of ['hello', '{"state":7}', 'null']) board.broadcast(text);
  room.show(RED);
  await eventually(() => expect(board.colours).toEqual([RED]));
  expect(status().state).toBe('connected');
});

test('reports a drop, reconnects, and restores the colours from before the game', async () => {
  const { board, before, room, status } = await connected();
  room.show(RED);
  await eventually(() => expect(board.colours).toEqual([RED]));
  board.drop();
  await eventually(() => expect(status()).toEqual(failure(/dropped\. Check/)));
  room.restore();
  await eventually(() => expect(board.state).toEqual(before));
  expect(status().state).toBe('connected');
});

test('restores as the page closes', async () => {
  const { board, before, room } = await connected();
  room.show(RED);
  await eventually(() => expect(board.colours).toEqual([RED]));
  room.abandon();
  await eventually(() => expect(board.state).toEqual(before));
});

test('says what to check when the address is some other device', async () => {
  const { status } = await roomFor(await startHomeAssistant(), WLED);
  expect(status()).toEqual(failure(/^No answer from WLED at 127\.0\.0\.1:\d+\. Check the address/));
});
