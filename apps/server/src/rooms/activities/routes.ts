import { refusal } from '@parlour/protocol';
import { Choices, ProgressBody, PuzzleBody, ResultBody } from '@parlour/protocol/schemas/activities';
import { Hono, type Context } from 'hono';
import { bodyOf } from '../../api/requests.ts';
import { asId, type Database } from '../../database/database.ts';
import { checkSolution } from '../../searches/searches.ts';
import { enter, type RoomServices } from '../door.ts';
import { membersOf } from '../roster.ts';
import { clearPlay, type Room } from '../rooms.ts';
import {
  activityWithId,
  addActivity,
  checkPuzzle,
  closePack,
  deleteActivities,
  historyOf,
  packFrom,
  raceSchema,
  termsIn,
} from './activities.ts';
import { boardOf, finishOf, recordWin } from './attempts.ts';
import { csvOf } from './csv.ts';
import { raceProgress } from './progress.ts';
import { raceInHand, raceOf, raceWithId, roundAt, roundOf, startRound, type RoundRow } from './rounds.ts';
import { sheetOf } from './sheet.ts';

/** Finds the round that a request is about. */
type Finder = (db: Database, room: Room) => Promise<RoundRow>;

const idIn = (context: Context): string => context.req.param('id') ?? '';

const raceIn =
  (context: Context): Finder =>
  (db, room) =>
    raceWithId(db, room, idIn(context));

async function puzzleIn(context: Context): Promise<Finder> {
  const { puzzle } = await bodyOf(context, PuzzleBody);
  return async (db, room) => roundAt(db, room, await activityWithId(db, room, idIn(context), 'pack'), puzzle);
}

export function activityRoutes(services: RoomServices): Hono {
  const { store, live, searches, clock } = services;
  const RaceBody = raceSchema();
  const upSince = clock();

  async function setPack(context: Context, kind: 'pack' | 'match'): Promise<Response> {
    const { change } = await enter(services, context, 'host');
    const choices = await bodyOf(context, Choices);
    const pack = await packFrom(searches, await context.req.json());
    const set = await change(async (db, room, now) => {
      const activity = await addActivity(db, now, room, { ...pack, ...choices, kind });
      if (kind === 'match') await startRound(db, now, room, activity, 0);
      return activity;
    });
    return context.json(set, 201);
  }

  async function takeWin(
    context: Context,
    finderFor: (context: Context) => Finder | Promise<Finder>,
    kind?: 'play',
  ): Promise<Response> {
    const { player, room, change } = await enter(services, context, 'member', kind);
    const { solution, ...claim } = await bodyOf(context, ResultBody);
    const win = { ...claim, player, at: clock(), upSince };
    const find = await finderFor(context);
    const asked = roundOf(await store.read((db) => find(db, room)));
    if (win.at < (asked.startsAt ?? 0)) throw refusal({ code: 'not-started' });
    await checkSolution(searches, asked.game, termsIn(asked), solution);
    return change(async (db, current, now) => {
      const round = await find(db, current);
      const { attempt, isNew } = await recordWin(db, now, round, win);
      const own = (await membersOf(db, current)).find(({ id }) => id === player);
      const outcome =
        round.startsAt === null
          ? { puzzle: round.puzzle, assisted: Boolean(attempt.assisted) }
          : finishOf(attempt);
      return context.json({ ...own, ...outcome }, isNew ? 201 : 200);
    });
  }

  async function asHost(
    context: Context,
    work: (db: Database, room: Room, now: number) => Promise<void>,
  ): Promise<Response> {
    await (await enter(services, context, 'host')).change(work);
    return context.body(null, 204);
  }

  return (
    new Hono()
      .post('/races', async (context) => {
        const { change } = await enter(services, context, 'host');
        const { title, ...asked } = await bodyOf(context, RaceBody);
        const choices = await bodyOf(context, Choices);
        const puzzles = [{ ...(await checkPuzzle(searches, asked)), ...(title && { title }) }];
        const race = await change(async (db, room, now) => {
          const activity = await addActivity(db, now, room, { ...choices, kind: 'race', title, puzzles });
          return raceOf(db, room, (await startRound(db, now, room, activity, 0)).round, []);
        });
        return context.json(race, 201);
      })
      .post('/races/:id/progress', raceProgress(services))
      .post('/races/:id/results', (context) => takeWin(context, raceIn))
      .delete('/races/:id', (context) =>
        asHost(context, async (db, room, now) => {
          await raceInHand(db, room, idIn(context));
          await clearPlay(db, now, room);
        }),
      )
      .post('/matches', (context) => setPack(context, 'match'))
      .post('/matches/:id/rounds', async (context) => {
        const { change } = await enter(services, context, 'host');
        const { puzzle } = await bodyOf(context, PuzzleBody);
        const [race, isNew] = await change(async (db, room, now) => {
          const started = await startRound(
            db,
            now,
            room,
            await activityWithId(db, room, idIn(context), 'match'),
            puzzle,
          );
          return [await raceOf(db, room, started.round, await membersOf(db, room)), started.isNew] as const;
        });
        return context.json(race, isNew ? 201 : 200);
      })
      .post('/packs', (context) => setPack(context, 'pack'))
      .post('/packs/:id/progress', async (context) => {
        const { player, room } = await enter(services, context, 'member', 'play');
        const report = await bodyOf(context, ProgressBody);
        const find = await puzzleIn(context);
        const { id: round } = await store.read((db) => find(db, room));
        await live.notebook.keep({ ...report, round, player });
        return context.body(null, 204);
      })
      // A whole pack's wins may come at once, from one who was offline.
      .post('/packs/:id/results', (context) => takeWin(context, puzzleIn, 'play'))
      .delete('/packs/:id', (context) =>
        asHost(context, (db, room, now) => closePack(db, now, room, idIn(context))),
      )
      .get('/history', async (context) => {
        const { room } = await enter(services, context, 'member');
        return context.json(await store.read((db) => historyOf(db, room, context.req.query('cursor'))));
      })
      .get('/history/:id', async (context) => {
        const { room, player } = await enter(services, context, 'member');
        const since = context.req.query('since');
        if (since !== undefined && !/^\d{1,15}$/.test(since))
          throw refusal({ code: 'not-number', field: 'since' });
        const sheet = await store.read(async (db, now) =>
          sheetOf(
            db,
            now,
            room,
            await activityWithId(db, room, idIn(context)),
            player,
            since ? Number(since) : undefined,
          ),
        );
        return context.json(sheet);
      })
      .get('/history/:id/boards/:puzzle/:member', async (context) => {
        const { room } = await enter(services, context, 'host');
        const { id, puzzle, member } = context.req.param();
        const board = await store.read(async (db) => {
          const round = await roundAt(db, room, await activityWithId(db, room, id), Number(puzzle));
          return boardOf(db, round.id, asId(member));
        });
        return context.json({ board });
      })
      .delete('/history/:id?', (context) =>
        asHost(context, (db, room) => deleteActivities(db, room, context.req.param('id'))),
      )
      .get('/results.csv', async (context) => {
        const { room } = await enter(services, context, 'host');
        return context.body(await store.read((db) => csvOf(db, room)), 200, {
          'Content-Type': 'text/csv; charset=utf-8',
          'Content-Disposition': 'attachment; filename="results.csv"',
        });
      })
  );
}
