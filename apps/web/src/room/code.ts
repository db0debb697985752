import { leftToRight } from '@parlour/play/words';
import { asCallError } from '@parlour/protocol';
import { roomApi } from '@parlour/protocol/client';
import { meantCode } from '@parlour/protocol/code';
import type { Listed } from '@parlour/protocol/schemas/rooms';
import { readingsOf } from '@parlour/play';

/** A room's code as people type it, or the whole link to it. Nothing, if it is neither. */
export function codeIn(text: string): string | undefined {
  const query = /\?\S*/.exec(text)?.[0];
  const code = meantCode((query && readingsOf(query)[0].get('code')) || text);
  return /^[\dA-Z]{8}$/.test(code) ? code : undefined;
}

export const spacedCode = (code: string): string => leftToRight(`${code.slice(0, 4)} ${code.slice(4)}`);

export const roomPath = (code: string, more?: Record<string, string>): string =>
  `/room?${new URLSearchParams({ code, ...more })}`;

/** Finds a room whose code may have changed while this member was away. Otherwise `error` stands. */
export async function movedRoom(id: string, error: unknown): Promise<Listed> {
  const rooms = asCallError(error).fact.code === 'no-room' ? await roomApi.list() : [];
  return rooms.find((room) => room.id === id) ?? Promise.reject(error);
}
