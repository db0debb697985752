// An activity is some puzzles that a host sets. A pack's are all open at once. A match's are raced one by one, each
// from its own starting gun, and a race is a match of one.
import { canRace, isInputError, type Terms } from '@parlour/play';
import { checkPack, packIn, type Pack } from '@parlour/play/pack';
import type { TextGame } from '@parlour/play/words';
import { Refusal, refusal } from '@parlour/protocol';
import type { Activity, Choices } from '@parlour/protocol/schemas/activities';
import { raceBody } from '@parlour/protocol/schemas/activities';
import { checked } from '@parlour/protocol/schemas/fields';
import { asId, type Database } from '../../database/database.ts';
import { gameOf, games } from '../../games.ts';
import type { Searches } from '../../searches/searches.ts';
import type { Room } from '../rooms.ts';

type Puzzle = Terms & { game: string };

interface Setting extends Choices, Pick<Activity, 'kind' | 'title'> {
  puzzles: Pack['puzzles'];
}

const PAGE = 50;
/** Older ones that are still open are found in the history. */
const PACKS_ON_SHOW = 10;

export const racedGames = (): TextGame[] => games.filter(canRace);

export const raceTerms = (): string[] => racedGames().flatMap(({ puzzle }) => puzzle.terms ?? []);

export const raceSchema = (): ReturnType<typeof raceBody> =>
  raceBody(
    racedGames().map(({ id }) => id),
    raceTerms(),
  );

/** The board, with those of its game's terms that it was given. */
export function termsIn(puzzle: { game: string; board: string } & Record<string, unknown>): Terms {
  const given = gameOf(puzzle.game).puzzle.terms?.filter((term) => typeof puzzle[term] === 'number') ?? [];
  return { board: puzzle.board, ...Object.fromEntries(given.map((term) => [term, puzzle[term]])) };
}

export const checkPuzzle = async (
  searches: Searches,
  puzzle: Parameters<typeof termsIn>[0],
): Promise<Puzzle> => ({
  ...(await searches.run('puzzle', puzzle.game, termsIn(puzzle))),
  game: puzzle.game,
});

/** The pack in a request, with each puzzle checked as a race's is. */
export async function packFrom(searches: Searches, body: unknown): Promise<Pack> {
  const schema = raceSchema();
  let status: Refusal['status'] = 400;
  try {
    return await checkPack(packIn(body), async ({ title, ...given }) => {
      const puzzle = await checkPuzzle(searches, checked(schema, given)).catch((error: Refusal) => {
        status = error.status;
        throw error;
      });
      return { puzzle: { ...puzzle, ...(title && { title }) } };
    });
  } catch (error) {
    throw isInputError(error) ? new Refusal(error.fact, status) : error;
  }
}

export async function addActivity(
  db: Database,
  now: number,
  room: Room,
  { kind, title, hints, ranks, puzzles }: Setting,
): Promise<Activity> {
  const { id } = await db
    .insertInto('activities')
    .values({ room: room.id, kind, title, hints: Number(hints), ranks: Number(ranks), set_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  const rounds = puzzles.map(({ game, board, title: name, ...terms }, puzzle) => ({
    room: room.id,
    activity: id,
    puzzle,
    game,
    board,
    terms: JSON.stringify(terms),
    title: name,
  }));
  await db.insertInto('rounds').values(rounds).execute();
  return activityWithId(db, room, id);
}

const selectActivities = (db: Database, { id }: Room) =>
  db
    .selectFrom('activities')
    .select(['id', 'kind', 'title', 'hints', 'ranks', 'set_at as setAt', 'ended_at'])
    .select(({ selectFrom, fn }) => {
      const rounds = selectFrom('rounds').whereRef('activity', '=', 'activities.id');
      return [
        rounds.select(fn.countAll<number>().as('count')).as('count'),
        rounds.select('game').where('puzzle', '=', 0).as('game'),
      ];
    })
    .where('room', '=', id)
    .orderBy('id', 'desc');

const found = async (query: ReturnType<typeof selectActivities>): Promise<Activity[]> =>
  (await query.execute()).map(({ hints, ranks, ended_at, count, game, ...rest }) => ({
    ...rest,
    count: Number(count),
    game: game ?? '',
    hints: Boolean(hints),
    ranks: Boolean(ranks),
    isOpen: ended_at === null,
  }));

export async function activityWithId(
  db: Database,
  room: Room,
  id: string,
  kind?: Activity['kind'],
): Promise<Activity> {
  const [activity] = await found(selectActivities(db, room).where('id', '=', asId(id)));
  if (!activity || (kind && activity.kind !== kind)) throw refusal({ code: 'no-activity' });
  return activity;
}

export const openPacks = (db: Database, room: Room): Promise<Activity[]> =>
  found(
    selectActivities(db, room).where('kind', '=', 'pack').where('ended_at', 'is', null).limit(PACKS_ON_SHOW),
  );

/** Newest first. */
export async function historyOf(
  db: Database,
  room: Room,
  cursor?: string,
): Promise<{ activities: Activity[]; next: string | null }> {
  if (cursor && asId(cursor) !== cursor) throw refusal({ code: 'not-cursor' });
  const page = selectActivities(db, room).limit(PAGE + 1);
  const activities = await found(cursor ? page.where('id', '<', cursor) : page);
  return { activities: activities.slice(0, PAGE), next: activities[PAGE] ? activities[PAGE - 1].id : null };
}

export async function closePack(db: Database, now: number, room: Room, id: string): Promise<void> {
  if ((await activityWithId(db, room, id, 'pack')).isOpen)
    await db.updateTable('activities').set({ ended_at: now }).where('id', '=', id).execute();
}

/** With all its results. Without an id, every one of the room's. */
export async function deleteActivities(db: Database, room: Room, id?: string): Promise<void> {
  const all = db.deleteFrom('activities').where('room', '=', room.id);
  await (id === undefined ? all : all.where('id', '=', (await activityWithId(db, room, id)).id)).execute();
}
