import { clockTime } from '@parlour/play';
import type { ReactNode } from 'react';
import type { Race } from '../types.ts';
import { useSecondsSince } from './useSecondsSince.ts';

/** A race stays open until the host replaces it, but after this long its clock says nothing of use. */
const LONGEST_SECONDS = 3 * 60 * 60;

export function RaceClock({ race, skew }: { race: Race; skew: number }): ReactNode {
  const seconds = useSecondsSince(race.startsAt, skew, LONGEST_SECONDS);
  return (
    seconds < LONGEST_SECONDS && (
      <span role="timer" className="tabular-nums">
        {clockTime(Math.max(0, seconds))}
      </span>
    )
  );
}
