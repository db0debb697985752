import { addDays, checkInputSize, fingerprint, InputError, isDay, localDay } from '@parlour/play';
import type { Door } from '@parlour/play/session';

/**
 * The ways to read a query, the likeliest first. A link may come out of a page with `&amp;` in it, or out
 * of a sentence with its closing marks. Only a board can itself end in a full stop.
 */
export function readingsOf(search: string): URLSearchParams[] {
  const plain = search.replace(/&(amp(;|%3B))+/gi, '&');
  let end = plain.length;
  while (/[.,;:!?)]/.test(plain[end - 1] ?? '')) end--;
  const [query, marks] = [plain.slice(0, end), plain.slice(end)];
  const stops = /^\??(.*&)?board=[^&]*$/.test(query) ? Math.min(marks.search(/[^.]|$/), 64) : 0;
  return Array.from(
    { length: stops + 1 },
    (_, dropped) => new URLSearchParams(query + '.'.repeat(stops - dropped)),
  );
}

/** What an address asks for, other than the game's own place. */
export function doorOf(
  params: URLSearchParams,
  { linkParams = ['board'], daily }: { linkParams?: readonly string[]; daily?: unknown },
): Door | undefined {
  const day = params.get('daily');
  if (daily && day !== null) return { day };
  if (!params.has(linkParams[0])) return undefined;
  return { link: fingerprint(JSON.stringify(linkParams.map((name) => params.get(name)))) };
}

export function checkDay(day: string): void {
  if (!isDay(day)) throw new InputError('A daily’s date is written like 2026-12-25.');
  // Tomorrow is allowed, as it is already today for a friend further east.
  if (day > addDays(localDay(new Date()), 1)) throw new InputError(`The daily for ${day} is not out yet.`);
}

/** Opens the first reading of a link that can be opened, or fails as the likeliest did. */
export async function openLink<Setup>(
  search: string,
  open: (params: URLSearchParams) => Setup | Promise<Setup>,
): Promise<Setup> {
  checkInputSize(search.length);
  const failures: unknown[] = [];
  for (const params of readingsOf(search)) {
    try {
      return await open(params);
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
}
