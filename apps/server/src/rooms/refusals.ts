import type { ClientErrorStatusCode } from 'hono/utils/http-status';
import { Refusal } from '../refusal.ts';

export const MAX_MEMBERS = 100;
export const MAX_ROOMS = 20;
export const IDLE_DAYS = 90;

const REFUSALS = {
  'not-member': [403, 'Only its members can see or use this room.'],
  'not-host': [403, 'Only the room’s host can do that.'],
  removed: [403, 'The host has removed you from this room.'],
  'not-playing': [403, 'You are not playing in this game.'],
  'no-room': [
    404,
    `No room has that code. The host may have changed it or closed the room, and a room expires after ${IDLE_DAYS} idle days.`,
  ],
  'no-member': [404, 'That player is not in this room.'],
  'no-race': [404, 'This room has no such race. The host may have ended it.'],
  'no-game': [404, 'This room has no such game. The host may have ended it.'],
  'room-full': [409, `This room is full: it holds ${MAX_MEMBERS} members.`],
  'too-many-rooms': [409, `You are in ${MAX_ROOMS} rooms, which is the most. Leave or close one first.`],
  'host-stays': [409, 'The host cannot leave a room, only close it.'],
  'not-started': [409, 'The race has not started yet.'],
  stale: [409, 'The game has moved on, so that move was not made.'],
  'not-away': [409, 'That player is still here. Only the host can skip them.'],
  'too-many-streams': [429, 'The server has too many open connections. Try again later.'],
} satisfies Record<string, [ClientErrorStatusCode, string]>;

export function refusal(reason: keyof typeof REFUSALS): Refusal {
  const [status, message] = REFUSALS[reason];
  return new Refusal(status, message, { reason });
}
