import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { unreachable, wrongToken } from './problems.ts';
import { Room } from './room.ts';

const HUB = { kind: 'home-assistant', address: 'http://127.0.0.1:8123', token: 'secret' } as const;

// Timing is checked on a fake clock, against a driver that answers at once and opens no socket.
const fake = vi.hoisted(() => ({ driver: undefined, events: undefined }));
vi.mock('./driver.ts', () => ({
  loadDriver: async () => (_hub, events) => Object.assign(fake, { events }).driver,
}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function connected() {
  const sent: { command: string; at: number }[] = [];
  const note = (command) => async () => void sent.push({ command, at: Date.now() });
  fake.driver = {
    connect: vi.fn(async () => [{ id: 'lamp', name: 'Lamp', suggested: true }]),
    remember: note('remember'),
    paint: note('paint'),
    restore: note('restore'),
    disconnect: vi.fn(),
  };
  const room = new Room(HUB, () => {});
  await room.connect();
  room.choose(['lamp']);
  return { room, sent };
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
  expect(sent.map(({ command }) => command)).toEqual(['remember', 'paint']);
  await vi.advanceTimersByTimeAsync(2000);
  expect(sent.at(-1).command).toBe('restore');
});

test.each([
  ['three times after a drop', unreachable(HUB), 3],
  ['once only with a token that has been revoked', wrongToken(), 1],
])('tries again %s', async (_name, error, attempts) => {
  await connected();
  fake.driver.connect.mockReset().mockRejectedValue(error);
  fake.events.dropped();
  await vi.advanceTimersByTimeAsync(600_000);
  expect(fake.driver.connect).toHaveBeenCalledTimes(attempts);
});

test('leaves no timer behind once closed', async () => {
  const { room } = await connected();
  fake.events.dropped();
  room.dim();
  await room.close();
  expect(vi.getTimerCount()).toBe(0);
});
