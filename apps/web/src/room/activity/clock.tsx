import { plural } from '@lingui/core/macro';
import { clockTime } from '@parlour/play/words';
import type { Race } from '@parlour/protocol/schemas/activities';
import { announce, playSound } from '@parlour/ui';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';

/** Whole seconds since `moment` by the server's clock, negative before it. It stops at `until`. */
function useSecondsSince(moment: number, skew: number, until = Infinity): number {
  const [now, setNow] = useState(Date.now);
  const elapsed = now + skew - moment;
  const seconds = Math.min(Math.floor(elapsed / 1000), until);
  useEffect(() => {
    if (seconds >= until) return;
    const timer = setTimeout(() => setNow(Date.now()), moment - skew + (seconds + 1) * 1000 - Date.now());
    return () => clearTimeout(timer);
  }, [moment, skew, seconds, until, now]);
  return seconds;
}

/** Seconds left until `moment`. Once it is 0 it stays so, however the clocks are corrected. */
export function useCountdown(moment: number, skew: number): number {
  const left = Math.abs(useSecondsSince(moment, skew, 0));
  const [passed, setPassed] = useState<number>();
  if (left === 0 && passed !== moment) setPassed(moment);
  return passed === moment ? 0 : left;
}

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

/** Only its first number is spoken, as a screen reader could not keep up with the rest. Each one ticks. */
export function Countdown({ left }: { left: number }): ReactElement {
  const [atFirst] = useState(left);
  useEffect(
    () =>
      announce(
        plural(atFirst, { one: 'The race starts in # second.', other: 'The race starts in # seconds.' }),
        { spokenOnly: true },
      ),
    [atFirst],
  );
  useEffect(() => playSound('mark'), [left]);
  return (
    <p
      role="timer"
      className="mx-auto mt-[8vh] grid size-[min(60vw,44vh)] place-items-center rounded-full border-8 border-accent bg-surface font-display text-[min(34vw,26vh)]/none text-accent"
    >
      {left}
    </p>
  );
}
