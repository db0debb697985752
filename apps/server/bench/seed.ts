import { createRandom } from '@parlour/play';
import { closeDatabase, openDatabase } from '../src/database/open.ts';
import { enterRace } from '../src/hall/race.ts';
import { settleWeeks } from '../src/hall/weeks.ts';
import { addPlayer } from '../src/players.ts';
import { tableNumber } from '../src/testing/tables.ts';

/** Tables of 24 gems, cleared in four swaps. */
export const BLOCKS = 4;
const YEAR_MS = 365 * 86_400_000;

/** Every design is judged 0 to 20 times, 10 on average, by neighbours of its designer in the list of players. */
const SEED_JUDGMENTS = `
  WITH RECURSIVE seats(seat) AS (SELECT 1 UNION ALL SELECT seat + 1 FROM seats WHERE seat < 20)
  INSERT INTO judgments (design, judge, rating, judged_at)
  SELECT id, (designer + seat - 1) % :players + 1, (id * 2654435761 / (seat * 97)) % 5 + 1, opened_at
  FROM designs CROSS JOIN seats WHERE seat <= CASE id % 2 WHEN 0 THEN id / 2 % 21 ELSE 20 - id / 2 % 21 END`;

const TALLY = `
  UPDATE designs SET (score, judgments) =
    (SELECT coalesce(sum(rating - 2), 0), count(*) FROM judgments WHERE design = id)`;

/** Fills a hall in bulk, with a year of passes behind it. Answers how many judgments it holds. */
export function seedHall(folder: string, designs: number): number {
  const db = openDatabase(folder);
  const players = designs / 5;
  const random = createRandom('hall');
  const longAgo = Date.now() - YEAR_MS;
  db.script('PRAGMA cache_size = -200000');

  const judgments = db.transaction(() => {
    settleWeeks(db, longAgo);
    const ids = Array.from({ length: players }, (_, serial) => addPlayer(db, longAgo, `Player ${serial}`).id);
    for (let serial = 0; serial < designs; serial++) {
      db.run(
        `INSERT INTO designs (designer, title, board, layout, swaps, opened_at, reached)
         VALUES (:designer, 'Table ' || :serial, :board, :board, ${BLOCKS}, :longAgo, :serial - :designs)`,
        { designer: random.pick(ids), serial, designs, board: tableNumber(serial, BLOCKS).board, longAgo },
      );
    }
    const count = db.run(SEED_JUDGMENTS, { players });
    db.run(TALLY);
    for (const id of ids) enterRace(db, id);
    settleWeeks(db, Date.now());
    return count;
  });
  closeDatabase(db);
  return judgments;
}
