import * as v from 'valibot';
import { HALL } from './addresses.ts';

const KEY = 'parlour:gemology:hall-place';

const placeSchema = v.object({
  sort: v.string(),
  /** The design that was walked up to, how many were listed, and how far the page was scrolled. */
  left: v.optional(v.object({ id: v.string(), count: v.number(), scroll: v.number() })),
});

export type Place = v.InferOutput<typeof placeSchema>;

// It lasts as long as the tab, and a browser that refuses to store it loses nothing that matters.

export function notePlace(place: Place): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place));
  } catch {}
}

export function lastPlace(): Place | undefined {
  try {
    return v.parse(placeSchema, JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return undefined;
  }
}

/** The hall, sorted as it was left. */
export function wayBack(): string {
  const sort = lastPlace()?.sort ?? 'new';
  return sort === 'new' ? HALL : `${HALL}?${new URLSearchParams({ sort })}`;
}
