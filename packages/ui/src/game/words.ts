import { formatDay, isInputError } from '@parlour/play';
import type { Limit } from '@parlour/play/ecs';
import { dayOf, type Best } from '@parlour/play/storage';

export type Way = 'undo' | 'redo';

export const TRAVELLED: Record<Way, string> = { undo: 'Undone', redo: 'Redone' };

export function describeLimit(way: Way, limit: Limit): string {
  if (limit === 'held') return `This is the ${way === 'undo' ? 'start' : 'end'} of the game.`;
  return limit === 'clock' ? `Nothing to ${way} since the clock last ran.` : `Nothing to ${way}.`;
}

export const NOT_LOADED = 'Part of the game could not be loaded; reload to try again.';

export const describeBadLink = (error: unknown): string =>
  `That link could not be opened. ${isInputError(error) ? error.message : NOT_LOADED}`;

/** A daily goes by its date, and any other puzzle by its own name. */
export function puzzleName(id: string, ownName: string): string {
  const day = dayOf(id);
  return day ? `Daily, ${formatDay(day, { dateStyle: 'medium' })}` : ownName;
}

export const describeBest = ({ summary, assisted }: Best, lead = 'Solved'): string =>
  `${lead}: ${summary}${assisted ? ', with help' : ''}`;
