import type { Game, Move } from '../../rules/index.ts';

/** A game as its judge tells it to one device. Only the host's is told any pads. */
interface Told {
  /** Moves so far. */
  step: number;
  /** Ids by seat. */
  players: string[];
  /** Of the sequence. */
  length: number;
  last: { by: string; move: Move | null } | null;
  game: Game;
}

/** The game, and who is at this device. */
export interface Seating {
  state: Told;
  you: string;
  hostId: string;
  /** The ids of those who are connected. */
  online: string[];
}

export const isHost = ({ you, hostId }: Seating): boolean => you === hostId;

export const isHostAway = ({ hostId, online }: Seating): boolean => !online.includes(hostId);

export const isPlayer = ({ you, state }: Seating): boolean => state.players.includes(you);

const nextUp = ({ players, game }: Told): string | undefined =>
  game.turn.stage === 'playing' ? players[game.turn.seat] : undefined;

export const isMyTurn = ({ you, state }: Seating): boolean => nextUp(state) === you;

/** The game waits for someone who is not there. */
export function isHeldUp({ you, state, online }: Seating): boolean {
  const next = nextUp(state);
  return next !== undefined && next !== you && !online.includes(next);
}

export function canSkip(seating: Seating): boolean {
  // A skip loses a duel, so neither duellist can skip a rival who is there.
  const isRival = seating.state.game.setup.mode === 'duel' && isPlayer(seating);
  if (!isHost(seating) || isRival) return isPlayer(seating) && isHeldUp(seating);
  return nextUp(seating.state) !== undefined && !isMyTurn(seating);
}

/** The pad that someone else has just pressed, where this device is told it. */
export function othersPad({ you, state: { last } }: Seating): number | undefined {
  return typeof last?.move === 'number' && last.by !== you ? last.move : undefined;
}
