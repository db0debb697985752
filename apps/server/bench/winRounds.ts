// Fills a room's history for the site's benchmark, which would take many minutes to post so many wins.
// Every member but the host wins each round before the given puzzle.
import { sql } from 'kysely';
import { openDatabase } from '../src/database/open.ts';

const [data, puzzle] = process.argv.slice(2);
const engine = await openDatabase({ data });
await engine.write((db) =>
  sql`
    insert into attempts (round, player, done, total, best, assisted, moved_at, seen_at, won_at, ms)
    select rounds.id, player, 4, 4, 4, (rounds.id + player) % 7 = 0, 0, 0, active_at, case when starts_at then 1000 * place end
    from rounds join members on members.room = rounds.room join rooms on rooms.id = rounds.room
    where puzzle < ${Number(puzzle)} and player != host`.execute(db),
);
await engine.close();
