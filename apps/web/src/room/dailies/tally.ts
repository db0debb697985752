import type { Day } from '@parlour/play';
import type { RaceGame } from '../types.ts';

export interface Daily {
  game: RaceGame;
  day: Day;
  score: number;
  assisted: boolean;
}

export interface Row {
  id: string;
  name: string;
  dailies: Daily[];
}

export interface Week {
  days: Day[];
  members: Row[];
}

export const countHelped = (dailies: Daily[]): number => dailies.filter(({ assisted }) => assisted).length;

/** Each member with their dailies of these days: most solved first, and then least help. */
export function rowsFor({ members }: Week, days: Day[]): Row[] {
  return members
    .map((member) => ({ ...member, dailies: member.dailies.filter(({ day }) => days.includes(day)) }))
    .toSorted(
      (a, b) => b.dailies.length - a.dailies.length || countHelped(a.dailies) - countHelped(b.dailies),
    );
}

/** Nobody did better, and any result without help is better than one with it. */
export const isBest = (daily: Daily, rows: Row[]): boolean =>
  !rows.some(({ dailies }) =>
    dailies.some(
      (rival) =>
        rival.game === daily.game &&
        (rival.assisted === daily.assisted ? rival.score < daily.score : daily.assisted),
    ),
  );
