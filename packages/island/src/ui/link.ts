import { isInputError } from '@parlour/play';
import { SCENARIOS } from '../content/scenarios.ts';
import { chronicleOf } from '../ecs/chronicle.ts';
import type { Attempt } from '../ecs/history.ts';
import { formatTown, readTown, type Town } from '../ecs/town-text.ts';
import type { Content } from '../rules/index.ts';
import { formatScenario, readScenario } from '../rules/scenario-text.ts';
import { namedAs } from './saves.ts';

/** A named scenario goes by its id, which keeps a town's link short. Those scenarios never change. */
export const townQuery = (attempt: Attempt): Record<string, string> => ({
  board: namedAs(attempt.setup)?.id ?? formatScenario(attempt.setup),
  town: formatTown(attempt.setup, chronicleOf(attempt)),
});

let last: { key: string; town: Town } | undefined;

/** Proving a town means playing it, so the last is remembered between opening a link and showing it. */
function townIn(content: Content, text: string | null): Town | undefined {
  if (text === null) return undefined;
  const key = text + formatScenario(content);
  if (last?.key !== key) last = { key, town: readTown(content, text) };
  return last.town;
}

/** The town of the link in play. For a moment after going to another island, the address is still the old one's. */
export function townOn(content: Content, text: string | null): Town | undefined {
  try {
    return townIn(content, text);
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

export function openLink(params: URLSearchParams): Content {
  const board = params.get('board') ?? '';
  const content = SCENARIOS.find(({ id }) => id === board) ?? readScenario(board);
  townIn(content, params.get('town'));
  return namedAs(content) ?? content;
}
