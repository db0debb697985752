import { addDays, type Day } from '@parlour/play';
import { dayOf, isOnTime, type Progress } from '@parlour/play/storage';

export interface Streaks {
  current: number;
  longest: number;
}

/** Counts dailies solved on their own day, or just after its midnight. A streak stands until a whole day has been missed. */
export function streaksOf(progress: Progress, today: Day): Streaks {
  const onTime = Object.entries(progress).flatMap(([id, best]) => (isOnTime(id, best) && dayOf(id)) || []);
  const runEndingOn = new Map<Day, number>();
  for (const day of onTime.sort()) runEndingOn.set(day, 1 + (runEndingOn.get(addDays(day, -1)) ?? 0));
  return {
    current: runEndingOn.get(today) ?? runEndingOn.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...runEndingOn.values()),
  };
}
