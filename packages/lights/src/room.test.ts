import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loansInMemory } from './loan.ts';
import { LightsError, unreachable } from './problems.ts';
import { Room } from './room.ts';
import { pause } from './waiting.ts';
// Loaded now, as a late import would not finish under fake timers.
import './home-assistant.ts';

const HUB = { kind: 'home-assistant', address: 'http://127.0.0.1:8123', token: 'secret' } as const;

// Timing is checked on a fake clock, against a driver that answers at once and opens no socket.
const fake = vi.hoisted(() => ({ driver: undefined, events: undefined, notes: undefined }));
vi.mock('./home-assistant.ts', () => ({
  createHomeAssistant: (_hub, events, notes) => Object.assign(fake, { events, notes }).driver,
}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function connected(loans = loansInMemory()) {
  const sent: { command: string; at: number }[] = [];
  const note = (command) => async () => void sent.push({ command, at: Date.now() });
  fake.driver = {
    connect: vi.fn(async () => {}),
    lights: () => [{ id: 'lamp', name: 'Lamp', suggested: true }],
    warning: () => undefined,
    borrow: async () => fake.notes.write('as it was'),
    paint: note('paint'),
    restore: () => note('restore')().then(() => fake.notes.write(undefined)),
    revise: () => {},
    disconnect: vi.fn(),
  };
  const statuses = [];
  const room = new Room(HUB, (status) => statuses.push(status), loans);
  await room.connect();
  room.choose(['lamp']);
  return { room, sent, statuses };
}

test('sends at most six commands in any second, whatever is asked', async () => {
  const { room, sent } = await connected();
  for (let press = 0; press < 500; press++) {
    if (press % 37 > 25) room.restore();
    else room.show([press % 256, 0, 0]);
    await vi.advanceTimersByTimeAsync(20);
  }
  const busiest = Math.max(
    ...sent.map(({ at }) => sent.filter((o) => o.at >= at && o.at <= at + 1000).length),
  );
  expect(busiest).toBe(6);
});

test('gives the room back when nothing has been shown for a while', async () => {
  const { room, sent } = await connected();
  room.dim();
  await vi.advanceTimersByTimeAsync(7000);
  expect(sent.map(({ command }) => command)).toEqual(['paint']);
  await vi.advanceTimersByTimeAsync(2000);
  expect(sent.at(-1).command).toBe('restore');
});

test.each([
  ['for as long as it is open', unreachable(HUB), 22],
  ['once only at an address that is no longer confirmed', new LightsError({ code: 'unconfirmed' }), 1],
  ['once only with a token that has been revoked', new LightsError({ code: 'wrong-token' }), 1],
])('tries again %s', async (_name, error, attempts) => {
  await connected();
  fake.driver.connect.mockReset().mockRejectedValue(error);
  fake.events.dropped();
  await vi.advanceTimersByTimeAsync(600_000);
  expect(fake.driver.connect).toHaveBeenCalledTimes(attempts);
});

test('keeps to six in any second at a hub that takes its commands unevenly', async () => {
  const { room } = await connected();
  const taken = [];
  fake.driver.paint = () =>
    pause([900, 0, 0, 160, 0, 0, 0, 0, 0, 0][taken.length % 10]).then(() => taken.push(Date.now()));
  for (let press = 0; press < 500; press++) {
    room.show([press % 256, 0, 0]);
    await vi.advanceTimersByTimeAsync(20);
  }
  expect(Math.min(...taken.slice(6).map((at, step) => at - taken[step]))).toBeGreaterThan(1000);
});

test.each([
  [50, 'restore'],
  [70, 'paint'],
])('closed in an outage of %i minutes, its last command is %s', async (minutes, last) => {
  const { room, sent } = await connected();
  room.dim();
  await vi.advanceTimersByTimeAsync(1000);
  fake.driver.connect.mockRejectedValue(unreachable(HUB));
  fake.events.dropped();
  await room.close();
  await vi.advanceTimersByTimeAsync(minutes * 60_000);
  fake.driver.connect.mockResolvedValue();
  await vi.advanceTimersByTimeAsync(31_000);
  expect([sent.at(-1).command, room.isDone, vi.getTimerCount()]).toEqual([last, true, 0]);
});

test('waits out the lease of a tab that has died, then restores for it', async () => {
  const loans = loansInMemory();
  const now = Date.now();
  loans.write([
    { hub: HUB, snapshot: 1, colours: [], paintedAt: now, holder: 'gone', heldUntil: now + 9000 },
  ]);
  const { sent } = await connected(loans);
  await vi.advanceTimersByTimeAsync(10_000);
  expect([sent, loans.read()]).toEqual([[{ command: 'restore', at: now + 9000 }], []]);
});

test('stops saying that it keeps trying once the loan is given up', async () => {
  const loans = loansInMemory();
  const { room, statuses } = await connected(loans);
  fake.driver.restore = async () => {};
  room.dim();
  await vi.advanceTimersByTimeAsync(9000);
  expect(statuses.at(-1).warning.code).toBe('not-yet-back');
  loans.write([]);
  room.restore();
  expect(statuses.at(-1).warning).toBeUndefined();
});

test('leaves no timer behind once closed', async () => {
  const { room } = await connected();
  fake.events.dropped();
  room.dim();
  await room.close();
  expect(vi.getTimerCount()).toBe(0);
});
