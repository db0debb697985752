import { addDays, checkInputSize, fingerprint, inputError, isDay, localDay } from '@parlour/play';
import type { Door } from '@parlour/play/session';
import type { View } from './view.ts';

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
  { puzzle, options }: Pick<View, 'puzzle' | 'options'>,
): Door | undefined {
  const day = params.get('daily');
  if (options?.daily && day !== null) return { day };
  if (!params.has(puzzle.fields[0])) return undefined;
  return { link: fingerprint(JSON.stringify(puzzle.fields.map((name) => params.get(name)))) };
}

export function checkDay(day: string): void {
  if (!isDay(day)) throw inputError({ code: 'bad-day' });
  // Tomorrow is allowed, as it is already today for a friend further east.
  if (day > addDays(localDay(new Date()), 1)) throw inputError({ code: 'not-out-yet', day });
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
