import { addDays, fingerprint, inputError, isDay, localDay, starsAsked } from '@parlour/play';
import type { Door } from '@parlour/play/session';
import type { View } from './view.ts';

/** What an address asks for, other than the game's own place. */
export function doorOf(
  params: URLSearchParams,
  { puzzle, options }: Pick<View, 'puzzle' | 'options'>,
): Door | undefined {
  const day = params.get('daily');
  if (options?.daily && day !== null) return { day, stars: starsAsked(params) };
  if (!params.has(puzzle.fields[0])) return undefined;
  return { link: fingerprint(JSON.stringify(puzzle.fields.map((name) => params.get(name)))) };
}

export function checkDay(day: string): void {
  if (!isDay(day)) throw inputError({ code: 'bad-day' });
  // Tomorrow is allowed, as it is already today for a friend further east.
  if (day > addDays(localDay(new Date()), 1)) throw inputError({ code: 'not-out-yet', day });
}
