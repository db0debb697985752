import { addDays, type Day } from '@parlour/play';
import type { Progress } from '@parlour/play/storage';

export interface Streaks {
  current: number;
  longest: number;
}

/** Counts dailies solved by the end of their own day. A streak stands until a whole day has been missed. */
export function streaksOf(progress: Progress, today: Day): Streaks {
  const onTime = Object.entries(progress)
    .filter(([id]) => id.startsWith('daily:'))
    .map(([id, { firstSolved }]) => ({ day: id.slice('daily:'.length), firstSolved }))
    .filter(({ day, firstSolved }) => firstSolved <= day)
    .map(({ day }) => day);
  const runEndingOn = new Map<Day, number>();
  for (const day of onTime.sort()) runEndingOn.set(day, 1 + (runEndingOn.get(addDays(day, -1)) ?? 0));
  return {
    current: runEndingOn.get(today) ?? runEndingOn.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...runEndingOn.values()),
  };
}
