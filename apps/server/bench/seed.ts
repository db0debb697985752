import { createRandom } from '@parlour/play';
import { sql } from 'kysely';
import { openDatabase } from '../src/database/open.ts';
import { enterRace } from '../src/hall/race.ts';
import { settleWeeks } from '../src/hall/weeks.ts';
import { addPlayer } from '../src/players.ts';
import { tableNumber } from '../src/testing/tables.ts';

/** Tables of 24 gems, cleared in four swaps. */
export const BLOCKS = 4;
const YEAR_MS = 365 * 86_400_000;

/** Every design is judged 0 to 20 times, 10 on average, by neighbours of its designer in the list of players. */
const judgmentsAmong = (players: number) => sql`
  WITH RECURSIVE seats(seat) AS (SELECT 1 UNION ALL SELECT seat + 1 FROM seats WHERE seat < 20)
  INSERT INTO judgments (design, judge, rating, judged_at)
  SELECT id, (designer + seat - 1) % ${sql.lit(players)} + 1, (id * 2654435761 / (seat * 97)) % 5 + 1, opened_at
  FROM designs CROSS JOIN seats WHERE seat <= CASE id % 2 WHEN 0 THEN id / 2 % 21 ELSE 20 - id / 2 % 21 END`;

const TALLY = sql`
  UPDATE designs SET (score, judgments) =
    (SELECT coalesce(sum(rating - 2), 0), count(*) FROM judgments WHERE design = id)`;

/** Fills a hall in bulk, with a year of passes behind it. Answers how many judgments it holds. */
export async function seedHall(data: string, designs: number): Promise<number> {
  const engine = await openDatabase({ data });
  const random = createRandom('hall');
  const longAgo = Date.now() - YEAR_MS;

  const judgments = await engine.write(async (db) => {
    await sql`pragma cache_size = -200000`.execute(db);
    await settleWeeks(db, longAgo);
    const ids: string[] = [];
    while (ids.length < designs / 5) ids.push((await addPlayer(db, longAgo, `Player ${ids.length}`)).id);
    for (let serial = 0; serial < designs; serial++) {
      const { board, swaps } = tableNumber(serial, BLOCKS);
      const design = { designer: random.pick(ids), title: `Table ${serial}`, board, layout: board, swaps };
      await db
        .insertInto('designs')
        .values({ ...design, opened_at: longAgo, reached: serial - designs })
        .execute();
    }
    await judgmentsAmong(ids.length).execute(db);
    await TALLY.execute(db);
    for (const id of ids) await enterRace(db, id);
    await settleWeeks(db, Date.now());
    return db.selectFrom('judgments').select(db.fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  });
  await engine.close();
  return judgments.count;
}
