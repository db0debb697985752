import { openGame, press, spoken } from '@parlour/ui/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, vi } from 'vitest';
import IslandPage from '../ui/IslandPage.tsx';
import { sandbox } from './worlds.ts';

afterEach(() => void vi.useRealTimers());

export const VILLAGE = 'Warehouse 2,2; Lumberjack 0,2; Sawmill 2,0; Fishery 4,2; House 2,4';

export function small(buildings, start = {}) {
  const content = sandbox(buildings, { id: 'small', island: { width: 6, height: 5 } });
  return { ...content, start: { ...content.start, ...start } };
}

/** On an island that is given, the cursor is then taken to the corner. */
export async function open(content) {
  const query = content ? `?${new URLSearchParams({ board: JSON.stringify(content) })}` : '';
  await openGame(IslandPage, `/island${query}`);
  await act(() => vi.dynamicImportSettled());
  if (content) press({ key: 'Home', ctrlKey: true });
}

export const button = (name) => screen.getByText(name, { selector: 'button, button span' }).closest('button');
export const cell = (place) => document.querySelector(`[role=gridcell][aria-label^="${place} "]`);
export const panel = (name) => document.querySelector(`section[aria-label=${name}]`);
export const says = (text) => waitFor(() => expect(spoken()).toContain(text));

export function useFakeFrames() {
  vi.useFakeTimers({ toFake: ['requestAnimationFrame', 'cancelAnimationFrame', 'performance'] });
  return (seconds) => act(async () => void vi.advanceTimersByTime(seconds * 1000));
}
