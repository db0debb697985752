import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import type { Hub } from '../driver.ts';
import { Room, type RoomStatus } from '../room.ts';

export const RED = [255, 0, 0] as const;
export const GREEN = [0, 255, 0] as const;
export const BLUE = [0, 0, 255] as const;

export const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** A room that has tried to connect to `server`. Both are closed after the test. */
export async function roomFor(
  server: { address: string; close(): Promise<void> },
  hub: Omit<Hub, 'address'>,
) {
  // Node 20 has no WebSocket of its own.
  vi.stubGlobal('WebSocket', WebSocket);
  const statuses: RoomStatus[] = [];
  const room = new Room({ address: server.address, ...hub }, (status) => statuses.push(status));
  onTestFinished(async () => {
    room.abandon();
    await server.close();
  });
  await room.connect();
  return { room, statuses, status: () => statuses.at(-1) };
}

export const failure = (words: RegExp) => ({ state: 'failed', problem: expect.stringMatching(words) });
