import { useCallback, useEffect, useState, type Ref } from 'react';
import { lastPlace, notePlace } from './place.ts';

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
