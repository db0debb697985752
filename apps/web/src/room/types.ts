import type { Game, Move } from '@parlour/fred/rules';

// The server's replies, as docs/rooms-api.md gives them.

export interface Member {
  id: string;
  name: string;
  online: boolean;
}

export type RaceGame = 'queener' | 'weathervane' | 'gemology';

export interface Race {
  id: string;
  game: RaceGame;
  board: string;
  swaps: number | null;
  title: string | null;
  startsAt: number;
  progress: Record<string, [done: number, total: number]>;
  results: { id: string; name: string; seconds: number; assisted: boolean }[];
}

export interface Fred {
  id: string;
  step: number;
  players: string[];
  length: number;
  last: { by: string; move: Move | null } | null;
  game: Game;
}

export interface Room {
  id: string;
  code: string;
  name: string;
  hostId: string;
  you: string;
  now: number;
  members: Member[];
  dailiesAt: number;
  race: Race | null;
  fred: Fred | null;
}

export interface Listed {
  id: string;
  code: string;
  name: string;
  hostId: string;
  members: number;
}

export interface Address {
  reach: 'network' | 'loopback' | 'offline' | 'proxy';
  urls: string[];
}

/** What each view of a room is given. */
export interface RoomView {
  room: Room;
  isLive: boolean;
  /** The server's clock less this device's, in milliseconds. */
  skew: number;
}
