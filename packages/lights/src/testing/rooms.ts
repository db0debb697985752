import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import type { Hub } from '../driver.ts';
import { loansInMemory } from '../loan.ts';
import { Room, type RoomStatus } from '../room.ts';
import { describeProblem } from '../words.ts';

export const RED = [255, 0, 0] as const;
export const GREEN = [0, 255, 0] as const;
export const BLUE = [0, 0, 255] as const;

/** A status as the player reads it. */
const worded = (status) => ({
  ...status,
  ...(status.problem && { problem: describeProblem(status.problem) }),
  ...(status.warning && { warning: describeProblem(status.warning) }),
});

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** A room that has tried to connect to `server`. Both are closed after the test. */
export async function roomFor(
  server: { address: string; close(): Promise<void> },
  hub: Omit<Hub, 'address'>,
) {
  // Node 20 has no WebSocket of its own.
  vi.stubGlobal('WebSocket', WebSocket);
  onTestFinished(server.close);
  const loans = loansInMemory();

  /** A room on another page of the same browser. */
  async function another() {
    const statuses: RoomStatus[] = [];
    const room = new Room(
      { address: server.address, confirmedAt: Date.now(), ...hub },
      (status) => statuses.push(worded(status)),
      loans,
    );
    onTestFinished(() => room.abandon());
    await room.connect();
    return { room, statuses, status: () => statuses.at(-1) };
  }

  /** Makes it as if so many minutes have passed since anything was painted. */
  const age = (minutes = 30) =>
    loans.write(loans.read().map((loan) => ({ ...loan, paintedAt: loan.paintedAt - minutes * 60_000 })));
  const settled = () => eventually(() => expect(loans.read()).toEqual([]));

  return { ...(await another()), another, loans, age, settled };
}

export const failure = (words: RegExp) => ({ state: 'failed', problem: expect.stringMatching(words) });
