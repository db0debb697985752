import type { Terms } from '@parlour/play';
import type { Round } from '@parlour/protocol/schemas/activities';
import { loadGame, useLoaded, type GamePage } from '@parlour/ui';
import { raceGames } from '../deliver.ts';

const load = async (game: string): Promise<GamePage> =>
  loadGame(raceGames.filter(({ id }) => id === game)[0]);

/** A game's page, with its view, once it has come. */
export const useGame = (game: string): { value?: GamePage; hasFailed?: boolean } => useLoaded(game, load);

/** A round has the terms of every game, and a number for those of its own. */
export function termsIn(round: Round, names: readonly string[] = []): Terms {
  return { board: round.board, ...Object.fromEntries(names.map((name) => [name, Number(round[name])])) };
}

/** A slot of its own, so that nothing played on this board before gives a head start, or is lost. */
export const slotOf = ({ id, startsAt }: Round, setAt = 0): string => `race:${id}:${startsAt ?? setAt}`;
