import { randomUUID } from 'node:crypto';
import { deal, moveBy, referee, sequenceOf, type Game, type Level, type Move } from '@parlour/fred/rules';
import { createRandom } from '@parlour/play';
import { Refusal, refusal } from '@parlour/protocol';
import type { Fred, FredBody, MoveBody } from '@parlour/protocol/schemas/rooms';
import type { Database } from '../../database/database.ts';
import { clearPlay, isHost, type Room } from '../rooms.ts';
import { membersOf } from '../roster.ts';

interface FredGame extends Omit<Fred<Game>, 'length' | 'screen'> {
  /** The host who started it. */
  starter?: string;
  /** Players who were away when they were skipped. Their turns are passed over until they are back. */
  absent?: string[];
}

interface Attempt extends MoveBody {
  by: string;
  isOnline(player: string): boolean;
}

type State = Omit<FredGame, 'id'>;

export async function findFred(db: Database, { id }: Room): Promise<FredGame | undefined> {
  const row = await db
    .selectFrom('fred_games')
    .select(['id', 'state'])
    .where('room', '=', id)
    .executeTakeFirst();
  return row && { id: row.id, ...(JSON.parse(row.state) as State) };
}

export const screenOf = ({ starter }: FredGame, room: Room): string =>
  starter && isHost(room, starter) ? starter : room.hostId;

async function saveFred(db: Database, { id, ...state }: FredGame): Promise<FredGame> {
  await db
    .updateTable('fred_games')
    .set({ state: JSON.stringify(state) })
    .where('id', '=', id)
    .execute();
  return { id, ...state };
}

export async function fredWithId(db: Database, room: Room, id: string): Promise<FredGame> {
  const playing = await findFred(db, room);
  if (playing?.id !== id) throw refusal({ code: 'no-game' });
  return playing;
}

/** A game holds its players' names, so it goes when one of them is deleted. */
export async function endFredWith(db: Database, player: string): Promise<void> {
  const likely = await db
    .selectFrom('fred_games')
    .selectAll()
    .where('state', 'like', `%"${player}"%`)
    .execute();
  for (const { id, state } of likely)
    if ((JSON.parse(state) as State).players.includes(player))
      await db.deleteFrom('fred_games').where('id', '=', id).execute();
}

export async function startFred(
  db: Database,
  now: number,
  room: Room,
  starter: string,
  { players, ...choices }: FredBody<Level>,
): Promise<FredGame> {
  const members = await membersOf(db, room);
  const names = players.map((player) => {
    const member = members.find(({ id }) => id === player);
    if (!member) throw refusal({ code: 'no-member' });
    return member.name;
  });
  const game = referee.start(deal({ ...choices, names }, createRandom(randomUUID())));
  const state = { step: 0, players, last: null, game, starter };
  await clearPlay(db, now, room);
  const { id } = await db
    .insertInto('fred_games')
    .values({ room: room.id, state: JSON.stringify(state) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, ...state };
}

/** The seat that a move is made for. Some moves may be made on behalf of the player whose turn it is. */
function seatFor({ players, game }: FredGame, room: Room, { by, move, isOnline }: Attempt): number {
  const { seat } = game.turn;
  // A skip loses a duel, so a host who plays in one may skip only a rival who has gone, as anyone may.
  const isRival = game.setup.mode === 'duel' && players.includes(by);
  if (isHost(room, by) && (move === 'go' || move === 'again' || (move === 'skip' && !isRival))) return seat;
  if (!players.includes(by)) throw refusal({ code: 'not-playing' });
  if (move === 'skip' && isOnline(players[seat])) throw refusal({ code: 'not-away' });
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
  throw new Refusal({ code: outcome.reason, game: 'fred' }, 409);
}

/** Gives a team's turn to the next who is there to take it, if anyone is. */
function passedOver(game: Game, players: string[], isOut: (player: string) => boolean): Game {
  if (game.setup.mode !== 'team') return game;
  const seats = players.map((_, after) => (game.turn.seat + after) % players.length);
  return { ...game, turn: { ...game.turn, seat: seats.find((seat) => !isOut(players[seat])) ?? seats[0] } };
}

async function outOf(db: Database, room: Room, absent: string[] = []): Promise<(player: string) => boolean> {
  const members = await membersOf(db, room);
  return (player) => absent.includes(player) || !members.some(({ id }) => id === player);
}

/** A team plays on without one who is no longer in the room, and a duel is lost by them. */
export async function leaveFred(db: Database, room: Room, player: string): Promise<void> {
  const playing = await findFred(db, room);
  const seat = playing?.players.indexOf(player) ?? -1;
  if (!playing || seat < 0 || playing.game.turn.stage === 'over') return;
  const { step, players, absent, game: before } = playing;
  const isDuel = before.setup.mode === 'duel';
  if (!isDuel && (before.turn.seat !== seat || before.turn.stage !== 'playing')) return;
  const skipped = { ...before, turn: { ...before.turn, seat, event: 'skipped' as const } };
  const game = isDuel ? forfeited(skipped) : passedOver(skipped, players, await outOf(db, room, absent));
  await saveFred(db, { ...playing, step: step + 1, last: { by: player, move: 'skip' }, game });
}

/** A repeat of the last move answers with the very same game. */
export async function playFred(
  db: Database,
  room: Room,
  playing: FredGame,
  attempt: Attempt,
): Promise<FredGame> {
  const { by, step, move, isOnline } = attempt;
  const { players, last } = playing;
  if (step === playing.step - 1 && last?.by === by && last.move === move) return playing;
  if (step !== playing.step) throw refusal({ code: 'stale' });
  const seat = seatFor(playing, room, attempt);
  const absent = [
    ...new Set([...(playing.absent ?? []), ...(move === 'skip' ? [players[seat]] : [])]),
  ].filter((player) => player !== by && !isOnline(player));
  const game = passedOver(judged(playing.game, seat, move), players, await outOf(db, room, absent));
  return saveFred(db, { ...playing, step: step + 1, last: { by, move }, game, absent });
}

/** The host's screen plays the sequence, so it gets what has been played so far. Nobody else gets any of it. */
export function fredAsSeen(playing: FredGame, room: Room, you: string): Fred<Game> {
  const { id, step, players, game, last } = playing;
  const screen = screenOf(playing, room);
  const { setup, turn } = game;
  const { length } = sequenceOf(game);
  const seats = setup.seats.map((seat) => ({
    ...seat,
    tune: seat.tune.slice(0, you === screen ? length : 0),
  }));
  const seen = { id, step, players, last, screen, length, game: { ...game, setup: { ...setup, seats } } };
  if (you === screen) return seen;
  return {
    ...seen,
    last: typeof last?.move === 'number' ? { ...last, move: null } : last,
    game: { ...seen.game, turn: { ...turn, built: [], missed: turn.stage === 'over' ? turn.missed : null } },
  };
}
