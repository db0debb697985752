import { randomUUID } from 'node:crypto';
import { deal, moveBy, referee, sequenceOf, type Game, type Level, type Move } from '@parlour/fred/rules';
import { createRandom } from '@parlour/play';
import { Refusal, refusal } from '@parlour/protocol';
import type { Fred, FredBody, MoveBody } from '@parlour/protocol/schemas/rooms';
import type { Database } from '../../database/database.ts';
import { membersOf } from '../members.ts';
import { clearPlay, type Room } from '../rooms.ts';

type FredGame = Omit<Fred<Game>, 'length'>;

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
  { players, ...choices }: FredBody<Level>,
): Promise<FredGame> {
  const members = await membersOf(db, room);
  const names = players.map((player) => {
    const member = members.find(({ id }) => id === player);
    if (!member) throw refusal({ code: 'no-member' });
    return member.name;
  });
  const game = referee.start(deal({ ...choices, names }, createRandom(randomUUID())));
  const state = { step: 0, players, last: null, game };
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
  if (by === room.hostId && (move === 'go' || move === 'again' || move === 'skip')) return seat;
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

/** A repeat of the last move answers with the very same game. */
export async function playFred(
  db: Database,
  room: Room,
  playing: FredGame,
  attempt: Attempt,
): Promise<FredGame> {
  const { by, step, move } = attempt;
  const { id, players, last } = playing;
  if (step === playing.step - 1 && last?.by === by && last.move === move) return playing;
  if (step !== playing.step) throw refusal({ code: 'stale' });
  const game = judged(playing.game, seatFor(playing, room, attempt), move);
  const state = { step: step + 1, players, last: { by, move }, game };
  await db
    .updateTable('fred_games')
    .set({ state: JSON.stringify(state) })
    .where('id', '=', id)
    .execute();
  return { id, ...state };
}

/** The host's screen plays the sequence, so it gets what has been played so far. Nobody else gets any of it. */
export function fredAsSeen(playing: FredGame, isHost: boolean): Fred<Game> {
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
