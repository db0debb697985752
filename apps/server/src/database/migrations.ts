import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { nameKeyOf, namesakeAfter, toldApart } from '../names.ts';
import type { Tools } from './tables.ts';
import { integer, optional, ownedBy, primary, real, serial, text, unique, zero } from './tables.ts';

async function theHall({ db, create, index }: Tools): Promise<void> {
  await create('hall', { week: optional('integer'), moment: integer() });
  await db.insertInto('hall').values({ week: null, moment: 0 }).execute();
  await create('players', { id: serial, name: text(), token_hash: text(unique), joined_at: integer() });

  await create('designs', {
    id: serial,
    designer: ownedBy('players'),
    title: text(),
    board: text(),
    layout: text(unique),
    swaps: integer(),
    opened_at: integer(),
    score: integer(zero),
    judgments: integer(zero),
    qualified: {
      type: 'integer',
      refine: (column) =>
        column.generatedAlwaysAs(sql`case when score > 0 and judgments >= 3 then 1 else 0 end`).stored(),
    },
    reached: integer(),
  });
  const ranks = { new: '-id', best: 'id - score * 4294967296', need: 'id + judgments * 4294967296' };
  for (const [name, rank] of Object.entries(ranks))
    await db.schema
      .createIndex(`designs_by_${name}`)
      .on('designs')
      .expression(sql.raw(`(${rank})`))
      .execute();
  await index('designs_by_designer', 'designs', 'designer', 'score desc', 'qualified desc', 'reached');

  const rating = integer((column) => column.check(sql`rating between 1 and 5`));
  await create(
    'judgments',
    { design: ownedBy('designs'), judge: ownedBy('players'), rating, judged_at: integer() },
    { primary: ['design', 'judge'] },
  );
  await index('judgments_by_judge', 'judgments', 'judge');

  await create('race', {
    design: ownedBy('designs', primary),
    designer: ownedBy('players', unique),
    qualified: integer(),
    score: integer(),
    reached: integer(),
  });
  await index('race_by_place', 'race', 'qualified desc', 'score desc', 'reached');

  await create(
    'passes',
    {
      designer: ownedBy('players', primary),
      week: integer(),
      place: integer(),
      design: integer(),
      title: optional('text'),
      score: integer(),
      judgments: integer(),
    },
    { unique: ['week', 'place'] },
  );
}

/** A designer races with their best qualified design, even when an unqualified one has more points. */
async function qualifiedFirst({ db, index }: Tools): Promise<void> {
  await index('designs_by_standing', 'designs', 'designer', 'qualified desc', 'score desc', 'reached');
  await sql`
    update race set (design, qualified, score, reached) = (
      select id, qualified, score, reached from designs where designs.designer = race.designer
      order by qualified desc, score desc, reached limit 1
    )`.execute(db);
}

async function rooms({ create, index }: Tools): Promise<void> {
  const [room, player] = [ownedBy('rooms'), ownedBy('players')];
  await create('rooms', {
    id: serial,
    code: text(unique),
    name: text(),
    host: player,
    active_at: integer(),
    dailies_at: integer(zero),
  });
  await index('rooms_by_host', 'rooms', 'host');
  await index('rooms_by_activity', 'rooms', 'active_at');
  await create('members', { room, player }, { unique: ['room', 'player'] });
  await index('members_by_player', 'members', 'player');
  await create('removals', { room, player }, { primary: ['room', 'player'] });
  await create(
    'dailies',
    { player, day: text(), game: text(), score: real(), assisted: integer() },
    { primary: ['player', 'day', 'game'] },
  );
  await create('room_races', {
    id: serial,
    room: ownedBy('rooms', unique),
    game: text(),
    board: text(),
    swaps: optional('integer'),
    title: optional('text'),
    starts_at: integer(),
  });
  await create(
    'race_results',
    { race: ownedBy('room_races'), player, ms: integer(), assisted: integer() },
    { unique: ['race', 'player'] },
  );
  await create('fred_games', { id: serial, room: ownedBy('rooms', unique), state: text() });
}

async function raceTerms({ db, add }: Tools): Promise<void> {
  await add('room_races', { terms: text((column) => column.defaultTo('{}')) });
  await sql`update room_races set terms = '{"swaps":' || swaps || '}' where swaps is not null`.execute(db);
  await db.schema.alterTable('room_races').dropColumn('swaps').execute();
}

async function devicesAndSync({ db, create, add, index }: Tools): Promise<void> {
  const player = ownedBy('players');
  await create('devices', {
    id: serial,
    player,
    token_hash: text(unique),
    browser: optional('text'),
    system: optional('text'),
    added_at: integer(),
  });
  await index('devices_by_player', 'devices', 'player');
  await db
    .insertInto('devices')
    .columns(['player', 'token_hash', 'added_at'])
    .expression(db.selectFrom('players').select(['id', 'token_hash', 'joined_at']))
    .execute();

  await db.schema.alterTable('players').renameColumn('token_hash', 'mark').execute();
  for (const { id } of await db.selectFrom('players').select('id').execute())
    await db
      .updateTable('players')
      .set('mark', randomBytes(16).toString('hex'))
      .where('id', '=', id)
      .execute();
  await add('players', { bytes: integer(zero) });

  await create(
    'links',
    { code_hash: text(), device: ownedBy('devices'), ends_at: integer() },
    { primary: ['code_hash'] },
  );
  await create(
    'records',
    { player, key: text(), change: integer(), bytes: integer(), versions: text() },
    { unique: ['player', 'key'] },
  );
  await index('records_by_change', 'records', 'player', 'change');
  await create('runs', { player, run: text(), change: integer() }, { primary: ['player', 'run'] });
}

/** SQLite cannot drop a constraint, so the tables that allowed a room only one race are made again. */
async function keepEveryRace({ db, isSqlite, create, index }: Tools): Promise<void> {
  const results = await db.selectFrom('race_results').selectAll().execute();
  await db.schema.dropTable('race_results').execute();
  await db.schema.alterTable('room_races').renameTo('latest_races').execute();
  await create('room_races', {
    id: serial,
    room: ownedBy('rooms'),
    game: text(),
    board: text(),
    title: optional('text'),
    starts_at: integer(),
    terms: text(),
    ended_at: optional('integer'),
  });
  // The ids of races that were cleared stay used.
  if (isSqlite)
    await sql`update sqlite_sequence set name = 'room_races' where name = 'latest_races'`.execute(db);
  const kept = ['id', 'room', 'game', 'board', 'title', 'starts_at', 'terms'];
  await db
    .insertInto('room_races')
    .columns(kept)
    .expression(db.selectFrom('latest_races').select(kept))
    .execute();
  await db.schema.dropTable('latest_races').execute();
  await index('room_races_by_room', 'room_races', 'room', 'ended_at');
  await create(
    'race_results',
    { race: ownedBy('room_races'), player: ownedBy('players'), ms: integer(), assisted: integer() },
    { unique: ['race', 'player'] },
  );
  for (const result of results) await db.insertInto('race_results').values(result).execute();
  await index('race_results_by_player', 'race_results', 'player');
}

async function numberNamesakes({ db, add, index }: Tools): Promise<void> {
  await add('players', { name_key: text((column) => column.defaultTo('')), namesake: integer(zero) });
  const last = new Map<string, number>();
  for (const { id, name } of await db.selectFrom('players').select(['id', 'name']).orderBy('id').execute()) {
    const key = nameKeyOf(String(name));
    const namesake = namesakeAfter(last.get(key) ?? 0, String(name));
    last.set(key, namesake);
    await db.updateTable('players').set({ name_key: key, namesake }).where('id', '=', id).execute();
  }
  await index('players_by_name', 'players', 'name_key', 'namesake');
}

async function anySize(tools: Tools): Promise<void> {
  const { db, isSqlite, create, add, index } = tools;
  await keepEveryRace(tools);
  await add('members', { place: integer(zero) });
  // PostgreSQL has no rowid, and no database of it is older than this version.
  if (isSqlite) await sql`update members set place = rowid`.execute(db);
  await db.schema.dropIndex('rooms_by_activity').execute();

  await add('hall', { used_at: integer(zero), left_weeks: text((column) => column.defaultTo('[]')) });
  await add('passes', { used_at: integer(zero), aside: integer(zero) });
  await index('links_by_device', 'links', 'device');
  await create(
    'counts',
    { key: text(), ends_at: integer(), count: integer() },
    { primary: ['key', 'ends_at'] },
  );
  // It stands in for NOTIFY.
  if (isSqlite) await create('news', { id: serial, text: text() });

  await add('rooms', { is_shut: integer(zero) });
  await sql`update rooms set is_shut = 1 where id in (select room from removals)`.execute(db);
  await create(
    'waiting',
    { room: ownedBy('rooms'), player: ownedBy('players') },
    { primary: ['room', 'player'] },
  );
  await add('room_races', { is_amended: integer(zero) });
  await add('race_results', { uncertain: integer(zero) });
  await numberNamesakes(tools);
}

/** Each race becomes an activity of one round, and both keep its id. */
async function racesAsActivities({ db, isSqlite, create, index }: Tools): Promise<void> {
  const [room, player, round] = [ownedBy('rooms'), ownedBy('players'), ownedBy('rounds')];
  await create('activities', {
    id: serial,
    room,
    kind: text(),
    title: optional('text'),
    hints: integer(),
    ranks: integer(),
    set_at: integer(),
    ended_at: optional('integer'),
  });
  await index('activities_by_room', 'activities', 'room', 'id');
  await create(
    'rounds',
    {
      id: serial,
      room,
      activity: ownedBy('activities'),
      puzzle: integer(),
      game: text(),
      board: text(),
      terms: text(),
      title: optional('text'),
      starts_at: optional('integer'),
      showing: integer(zero),
    },
    { unique: ['activity', 'puzzle'] },
  );
  await index('rounds_on_show', 'rounds', 'room', 'showing');
  await create(
    'attempts',
    {
      round,
      player,
      done: integer(),
      total: integer(),
      best: integer(),
      assisted: integer(),
      moved_at: integer(),
      seen_at: integer(),
      won_at: optional('integer'),
      ms: optional('integer'),
      uncertain: integer(zero),
    },
    { primary: ['round', 'player'] },
  );
  await index('attempts_by_player', 'attempts', 'player');
  await create('boards', { round, player, state: text() }, { unique: ['round', 'player'] });
  await index('boards_by_player', 'boards', 'player');

  // The ids of races that are gone stay used.
  if (isSqlite) await sql`update sqlite_sequence set name = 'rounds' where name = 'room_races'`.execute(db);
  else
    await sql`
      select setval(pg_get_serial_sequence('activities', 'id'), next, false), setval(pg_get_serial_sequence('rounds', 'id'), next, false)
      from nextval(pg_get_serial_sequence('room_races', 'id')) as next`.execute(db);
  await sql`
    insert into activities (id, room, kind, title, hints, ranks, set_at, ended_at)
    select id, room, 'race', title, 1, 1, starts_at, ended_at from room_races`.execute(db);
  await sql`
    insert into rounds (id, room, activity, puzzle, game, board, terms, title, starts_at, showing)
    select id, room, id, 0, game, board, terms, title, starts_at, case when ended_at is null then 1 else 2 * is_amended end
    from room_races`.execute(db);
  await sql`
    insert into attempts (round, player, done, total, best, assisted, moved_at, seen_at, won_at, ms, uncertain)
    select race, player, 0, 0, 0, assisted, starts_at + ms, starts_at + ms, starts_at + ms, ms, uncertain
    from race_results join room_races on room_races.id = race`.execute(db);
  await db.schema.dropTable('race_results').execute();
  await db.schema.dropTable('room_races').execute();
}

async function lessons(tools: Tools): Promise<void> {
  const { db, create, add, index } = tools;
  await racesAsActivities(tools);
  await add('rooms', { cohost: optional('integer') });
  await create(
    'roster',
    { room: ownedBy('rooms'), player: ownedBy('players'), name: text(), is_given: integer() },
    { primary: ['room', 'player'] },
  );
  await index('roster_by_player', 'roster', 'player');
  for (const { id: room } of await db.selectFrom('rooms').select('id').execute()) {
    const { rows } = await sql<Record<'id' | 'name', string>>`
      select players.id, name from members join players on players.id = player where room = ${room} order by place`.execute(
      db,
    );
    for (const { id, name } of toldApart(rows))
      await db.insertInto('roster').values({ room, player: id, name, is_given: 0 }).execute();
  }
  // Some have left, and their results are still there.
  await sql`
    insert into roster (room, player, name, is_given)
    select distinct room, player, name, 0
    from attempts join rounds on rounds.id = round join players on players.id = player where true
    on conflict do nothing`.execute(db);
}

/** Migration N takes a database from version N − 1 to N. Add to the end, and never change a released one. */
export const MIGRATIONS = [theHall, qualifiedFirst, rooms, raceTerms, devicesAndSync, anySize, lessons];
