/** A calendar date, `YYYY-MM-DD`. Arithmetic on it is done in UTC, where every day has 24 hours. */
export type Day = string;

const DAY_MS = 86_400_000;

const midnightOf = (day: Day): number => Date.parse(`${day}T00:00:00Z`);

const dayAt = (utcTime: number): Day => new Date(utcTime).toISOString().slice(0, 10);

export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(midnightOf(text)) && dayAt(midnightOf(text)) === text
  );
}

/** The date on the player's own wall calendar at that moment. */
export function localDay(moment: Date): Day {
  return dayAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function addDays(day: Day, count: number): Day {
  return dayAt(midnightOf(day) + count * DAY_MS);
}

/** 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: Day): number {
  return (new Date(midnightOf(day)).getUTCDay() + 6) % 7;
}

/** 0 for 1 January. */
export const dayOfYear = (day: Day): number =>
  (midnightOf(day) - midnightOf(`${day.slice(0, 4)}-01-01`)) / DAY_MS;
