// A room's whole history as a spreadsheet. It is a format that scripts read, so it stays English.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Activity } from '@parlour/protocol/schemas/activities';
import { stringify } from 'csv-stringify/sync';
import type { Database } from '../../database/database.ts';
import { isHost, type Room } from '../rooms.ts';
import { rosterOf, type Enrolled } from '../roster.ts';
import { historyOf } from './activities.ts';
import { pointsFor } from './attempts.ts';
import { roundsOf } from './rounds.ts';
import { placedAttempts } from './sheet.ts';

// oxfmt-ignore
const COLUMNS = [
  'Set (UTC)', 'Kind', 'Title', 'Puzzle', 'Puzzle title', 'Game', 'Member', 'Role', 'Status', 'Done', 'Total', 'Help',
  'Seconds', 'Uncertain', 'Place', 'Points', 'Received (UTC)',
];

const FORM = {
  record_delimiter: 'windows',
  escape_formulas: true,
  quoted_match: ';',
  // Where lists are parted by semicolons, Excel may begin a cell after one.
  cast: { string: (text: string) => text.replace(/;(?=[\s"]*[=+@-])/g, ";'") },
} as const;

const stamp = (time: number): string => new Date(time).toISOString().slice(0, 19).replace('T', ' ');
const yesOrNo = (flag: number): string => (flag ? 'yes' : 'no');

async function rowsOf(
  db: Database,
  room: Room,
  activity: Activity,
  roster: Enrolled[],
): Promise<unknown[][]> {
  const placed = await placedAttempts(db, activity, roster);
  const attempts = new Map(placed.map((each) => [`${each.round} ${each.player}`, each]));
  const people = roster.filter(({ id, isGone }) => !isGone || placed.some(({ player }) => player === id));
  return (await roundsOf(db, room, activity.id)).flatMap((round) => {
    const { kind, title, setAt } = activity;
    const puzzle = [stamp(round.startsAt ?? setAt), kind, title, round.puzzle + 1, round.title, round.game];
    return people.map(({ id, name, isGone }) => {
      const row = [...puzzle, name, isGone ? 'left' : isHost(room, id) ? 'host' : 'member'];
      const attempt = attempts.get(`${round.id} ${id}`);
      if (!attempt) return [...row, 'not begun', ...Array(COLUMNS.length - row.length - 1).fill(null)];
      const { won_at, done, total, assisted, ms, uncertain, place } = attempt;
      return [
        ...row,
        won_at === null ? 'unfinished' : 'solved',
        ...(total > 0 ? [done, total] : [null, null]),
        yesOrNo(assisted),
        ...(ms === null ? [null, null] : [ms / 1000, yesOrNo(uncertain)]),
        place,
        kind === 'match' && place ? pointsFor(place) : null,
        won_at && stamp(won_at),
      ];
    });
  });
}

/** Oldest first. The byte-order mark is what tells Excel that it is UTF-8. */
export async function csvOf(db: Database, room: Room): Promise<string> {
  const roster = await rosterOf(db, room);
  const parts: string[] = [];
  for (let cursor: string | null = ''; cursor !== null;) {
    const { activities, next } = await historyOf(db, room, cursor);
    for (const activity of activities) {
      parts.unshift(stringify(await rowsOf(db, room, activity, roster), FORM));
      // A year is long, and others' requests must not wait for it.
      await nextTurn();
    }
    cursor = next;
  }
  return stringify([COLUMNS], { ...FORM, bom: true }) + parts.join('');
}
