import type { Day } from '@parlour/play';
import type { Daily, DailyTable } from '@parlour/protocol/schemas/rooms';

type Row = DailyTable['members'][number];

export const countHelped = (dailies: Daily[]): number => dailies.filter(({ assisted }) => assisted).length;

/** Each member with their dailies of these days: most solved first, and then least help. */
export function rowsFor({ members }: DailyTable, days: Day[]): Row[] {
  return members
    .map((member) => ({ ...member, dailies: member.dailies.filter(({ day }) => days.includes(day)) }))
    .toSorted(
      (a, b) => b.dailies.length - a.dailies.length || countHelped(a.dailies) - countHelped(b.dailies),
    );
}

/** Others played it and none did better. Any result without help is better than one with it. */
export function isBest(daily: Daily, rows: Row[]): boolean {
  const rivals = rows
    .flatMap(({ dailies }) => dailies)
    .filter((each) => each !== daily && each.game === daily.game);
  const beats = (rival: Daily): boolean =>
    rival.assisted === daily.assisted ? rival.score < daily.score : daily.assisted;
  return rivals.length > 0 && !rivals.some(beats);
}
