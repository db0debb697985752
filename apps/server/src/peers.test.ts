import { expect, onTestFinished, test, vi } from 'vitest';
import { joinPeers } from './peers.ts';

/** Processes on a line that can lose what is sent. */
function openLine() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const listeners = [];
  const line = {
    sent: [],
    isDown: false,
    async join(recap = [], settleMs = 100) {
      const follower = { hear: vi.fn(), forget: vi.fn(), catchUp: vi.fn(), recap: () => recap };
      async function send(text) {
        line.sent.push(text);
        if (!line.isDown) for (const hear of listeners) hear(text);
      }
      const listen = async (hear) => listeners.push(hear) && { send, close: async () => {} };
      const peers = await joinPeers({ listen }, follower);
      await vi.advanceTimersByTimeAsync(settleMs);
      return { ...follower, ...peers, heard: () => follower.hear.mock.calls.map(([news]) => news) };
    },
  };
  return line;
}

test('a process that is alone sends nothing, and a newcomer is told what it knows', async () => {
  const line = openLine();
  const first = await line.join([{ known: 1 }]);
  await vi.advanceTimersByTimeAsync(5000);
  line.sent.length = 0;
  first.tell({ early: 1 });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(line.sent).toEqual([]);
  expect((await line.join()).heard()).toContainEqual({ known: 1 });
});

test('what a newcomer does before it knows of the others is not missed', async () => {
  const line = openLine();
  const first = await line.join();
  const newcomer = await line.join([], 0);
  first.catchUp.mockClear();
  newcomer.tell({ early: 1 });
  await vi.advanceTimersByTimeAsync(100);
  expect(first.catchUp).toHaveBeenCalled();
});

test('a flood of news arrives whole and in order, in messages that NOTIFY can carry', async () => {
  const line = openLine();
  const [one, other] = [await line.join(), await line.join()];
  const flood = Array.from({ length: 2000 }, (_, index) => ({ index }));
  flood.forEach(one.tell);
  await vi.advanceTimersByTimeAsync(100);
  expect(other.heard()).toEqual(flood);
  expect(Math.max(...line.sent.map((text) => Buffer.byteLength(text)))).toBeLessThan(8000);
});

test.each([100, 60_000])('after a break of %i ms, each catches up and hears again', async (ms) => {
  const line = openLine();
  const [one, other] = [await line.join([{ known: 1 }]), await line.join()];
  line.isDown = true;
  one.tell({ lost: 1 });
  await vi.advanceTimersByTimeAsync(ms);
  vi.clearAllMocks();
  line.isDown = false;
  await vi.advanceTimersByTimeAsync(3000);
  one.tell({ later: 1 });
  await vi.advanceTimersByTimeAsync(100);
  expect(other.catchUp).toHaveBeenCalled();
  expect(other.heard()).toEqual(expect.arrayContaining([{ known: 1 }, { later: 1 }]));
});
