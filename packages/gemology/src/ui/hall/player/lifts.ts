import { t } from '@lingui/core/macro';
import { localDay, type Day } from '@parlour/play';
import { countSchema, defineRecord } from '@parlour/play/storage';
import { freshSeed, useStore, useToday } from '@parlour/ui';
import * as v from 'valibot';
import { readStanding, useStanding } from './standing.ts';

const LIFTS_A_DAY = 3;

interface Spent {
  day: Day;
  count: number;
  /** A mark for each, so that those spent on two devices add up. */
  marks?: string[];
}

interface Lifts {
  /** The player has passed the Test. */
  earned: boolean;
  left: number;
  /** Uses one up, or answers false when there is none. */
  spend(): boolean;
}

export const liftsSpent = defineRecord<Spent>({
  key: 'gemology:lifts',
  label: t`Your count of gem lifts`,
  version: 1,
  schema: v.object({ day: v.string(), count: countSchema, marks: v.optional(v.array(v.string())) }),
  empty: { day: '', count: 0 },
  merge(mine, theirs) {
    if (mine.day !== theirs.day) return theirs.day > mine.day ? theirs : mine;
    const marks = [...new Set([...(mine.marks ?? []), ...(theirs.marks ?? [])])].sort();
    const unmarked = Math.max(...[mine, theirs].map((spent) => spent.count - (spent.marks?.length ?? 0)));
    return { day: mine.day, count: unmarked + marks.length, marks };
  },
});

const leftOn = (day: Day, spent: Spent): number =>
  Math.max(0, LIFTS_A_DAY - (spent.day === day ? spent.count : 0));

function spend(): boolean {
  const day = localDay(new Date());
  const spent = liftsSpent.read();
  const left = leftOn(day, spent);
  if (!readStanding().passed || left === 0) return false;
  const marks = [...((spent.day === day && spent.marks) || []), freshSeed()];
  liftsSpent.write({ day, count: LIFTS_A_DAY - left + 1, marks });
  return true;
}

/** Rests on the stored badge, so it needs no request and works offline. */
export function useLifts(): Lifts {
  const earned = Boolean(useStanding().passed);
  const left = leftOn(useToday(), useStore(liftsSpent));
  return { earned, left: earned ? left : 0, spend };
}
