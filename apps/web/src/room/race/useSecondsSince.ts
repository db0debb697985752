import { useEffect, useState } from 'react';

/** Whole seconds since `moment` by the server's clock, negative before it. It stops at `until`. */
export function useSecondsSince(moment: number, skew: number, until = Infinity): number {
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
