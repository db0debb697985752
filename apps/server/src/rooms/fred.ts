import { randomUUID } from 'node:crypto';
import {
  deal,
  fred,
  moveBy,
  referee,
  sequenceOf,
  type Game,
  type Level,
  type Move,
} from '@parlour/fred/rules';
import { createRandom } from '@parlour/play';
import type { Database } from '../database/database.ts';
import { Refusal } from '../refusal.ts';
import { membersOf } from './members.ts';
import { refusal } from './refusals.ts';
import { clearPlay, type Room } from './rooms.ts';

export interface FredGame {
  id: string;
  /** How many moves have been made. */
  step: number;
  players: string[];
  last: { by: string; move: Move | null } | null;
  game: Game;
}

export type FredView = FredGame & { length: number };

interface Choices {
  mode: 'team' | 'duel';
  level: Level;
  lives: 1 | 3;
  players: string[];
}

interface Attempt {
  by: string;
  step: number;
  move: Move;
  isOnline(player: string): boolean;
}

export function findFred(db: Database, { id }: Room): FredGame | undefined {
  const row = db.row<{ id: number; state: string }>('SELECT id, state FROM fred_games WHERE room = :id', {
    id,
  });
  return row && { id: String(row.id), ...(JSON.parse(row.state) as Omit<FredGame, 'id'>) };
}

export function fredWithId(db: Database, room: Room, id: string): FredGame {
  const playing = findFred(db, room);
  if (playing?.id !== id) throw refusal('no-game');
  return playing;
}

export function startFred(db: Database, room: Room, { players, ...choices }: Choices): FredGame {
  const members = membersOf(db, room);
  const names = players.map((player) => {
    const member = members.find(({ id }) => id === player);
    if (!member) throw refusal('no-member');
    return member.name;
  });
  const game = referee.start(deal({ ...choices, names }, createRandom(randomUUID())));
  const state = { step: 0, players, last: null, game };
  clearPlay(db, room);
  const id = db.insert('INSERT INTO fred_games (room, state) VALUES (:room, :state)', {
    room: room.id,
    state: JSON.stringify(state),
  });
  return { id: String(id), ...state };
}

/** The seat that a move is made for. Some moves may be made on behalf of the player whose turn it is. */
function seatFor({ players, game }: FredGame, room: Room, { by, move, isOnline }: Attempt): number {
  const { seat } = game.turn;
  if (by === room.hostId && (move === 'go' || move === 'again' || move === 'skip')) return seat;
  if (!players.includes(by)) throw refusal('not-playing');
  if (move === 'skip' && isOnline(players[seat])) throw refusal('not-away');
  return move === 'go' || move === 'skip' ? seat : players.indexOf(by);
}

/** A duel has nobody to pass the turn to. */
const forfeited = (game: Game): Game => ({
  ...game,
  turn: { ...game.turn, stage: 'over', event: 'skipped' },
  runs: game.runs.map((run, seat) => (seat === game.turn.seat ? { ...run, lives: 0 } : run)),
});

function judged(game: Game, seat: number, move: Move): Game {
  const outcome = moveBy(game, seat, move);
  if (outcome.ok) return outcome.state;
  if (outcome.reason === 'no-skip') return forfeited(game);
  const worded = fred.apply(game, move);
  const message = outcome.reason === 'out-of-turn' || worded.ok ? 'It is not your turn.' : worded.reason;
  throw new Refusal(409, message, { reason: outcome.reason });
}

/** A repeat of the last move answers with the very same game. */
export function playFred(db: Database, room: Room, playing: FredGame, attempt: Attempt): FredGame {
  const { by, step, move } = attempt;
  const { id, players, last } = playing;
  if (step === playing.step - 1 && last?.by === by && last.move === move) return playing;
  if (step !== playing.step) throw refusal('stale');
  const game = judged(playing.game, seatFor(playing, room, attempt), move);
  const state = { step: step + 1, players, last: { by, move }, game };
  db.run('UPDATE fred_games SET state = :state WHERE id = :id', { id, state: JSON.stringify(state) });
  return { id, ...state };
}

/** The host's screen plays the sequence, so it gets what has been played so far. Nobody else gets any of it. */
export function fredAsSeen(playing: FredGame, isHost: boolean): FredView {
  const { game, last } = playing;
  const { setup, turn } = game;
  const { length } = sequenceOf(game);
  const seats = setup.seats.map((seat) => ({ ...seat, tune: seat.tune.slice(0, isHost ? length : 0) }));
  const seen = { ...playing, length, game: { ...game, setup: { ...setup, seats } } };
  if (isHost) return seen;
  return {
    ...seen,
    last: typeof last?.move === 'number' ? { ...last, move: null } : last,
    game: { ...seen.game, turn: { ...turn, built: [], missed: turn.stage === 'over' ? turn.missed : null } },
  };
}
