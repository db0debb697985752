import type { Day } from '@parlour/play';

export function formatDay(
  day: Day,
  parts: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long' },
): string {
  return new Date(`${day}T00:00:00Z`).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}
