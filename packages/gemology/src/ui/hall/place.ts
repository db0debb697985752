import type { Design } from '@parlour/protocol/schemas/hall';
import { useCallback, useEffect, useState, type Ref } from 'react';
import * as v from 'valibot';

export const GAME = '/gemology';
export const DESIGNER = '/gemology/designer';
export const HALL = '/gemology/hall';
export const STANDINGS = '/gemology/standings';

/** Stands for the id in a link that was made before the hall gave one. Such a design is found by its gems. */
export const NO_ID_YET = 'new';

/** The whole table is in the address, so it plays even when the hall is away. */
export function addressOfDesign(
  id: string,
  { title, board, swaps }: Pick<Design, 'title' | 'board' | 'swaps'>,
): string {
  return `${GAME}?${new URLSearchParams({ board, swaps: String(swaps), design: id, title })}`;
}

const KEY = 'parlour:gemology:hall-place';

const placeSchema = v.object({
  sort: v.string(),
  /** The design that was walked up to, how many were listed, and how far the page was scrolled. */
  left: v.optional(v.object({ id: v.string(), count: v.number(), scroll: v.number() })),
});

type Place = v.InferOutput<typeof placeSchema>;

// It lasts as long as the tab, and a browser that refuses to store it loses nothing that matters.

function notePlace(place: Place): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(place));
  } catch {}
}

function lastPlace(): Place | undefined {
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

interface PlaceInList {
  /** How many designs were listed when the player left. */
  count: number;
  /** Gives the link that was followed its focus and its scroll again. */
  linkRefOf(id: string): Ref<HTMLAnchorElement> | undefined;
  leave(id: string, count: number): void;
}

/** Brings a player who walked up to a design back to where they were in this list, once. */
export function usePlace(sort: string): PlaceInList {
  const [left] = useState(() => (lastPlace()?.sort === sort ? lastPlace()?.left : undefined));
  useEffect(() => notePlace({ sort }), [sort]);

  const restore = useCallback(
    (link: HTMLAnchorElement | null) => {
      if (!link) return;
      scrollTo(0, left?.scroll ?? 0);
      link.focus();
    },
    [left],
  );

  return {
    count: left?.count ?? 0,
    linkRefOf: (id) => (id === left?.id ? restore : undefined),
    leave: (id, count) => notePlace({ sort, left: { id, count, scroll: scrollY } }),
  };
}
