import { isInputError } from '@parlour/play';
import { Alert, readingsOf } from '@parlour/ui';
import { useWorld } from 'koota/react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { readDesign, type Design } from '../../rules/text/design.ts';
import { startDesign } from './stages.ts';

function readSearch(search: string): { design?: Design; problem?: string } {
  const [params] = readingsOf(search);
  if (!params.has('board')) return {};
  try {
    return { design: readDesign(`?${params}`) };
  } catch (error) {
    if (isInputError(error)) return { problem: error.message };
    throw error;
  }
}

const dropLink = (): void => navigate(location.pathname, { replace: true });

/** Takes up the layout in a `?board=` link, once, so that a reload keeps the edits. A bad link gives an alert. */
export function useLinkedDesign(): ReactNode {
  const world = useWorld();
  const search = useSearch();
  const { design, problem } = useMemo(() => readSearch(search), [search]);
  useEffect(() => {
    if (!design || location.search === '') return;
    startDesign(world, design);
    dropLink();
  }, [world, design]);
  return problem && <Alert onDismiss={dropLink}>That link could not be opened. {problem}</Alert>;
}
