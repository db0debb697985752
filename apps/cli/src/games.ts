import { inputError } from '@parlour/play';
import type { TextGame } from '@parlour/play/words';
import { games } from '@parlour/server/games';
import { harmless, jsonLine, worded, type Terminal } from './terminal.ts';

export type Solvable = TextGame & Required<Pick<TextGame, 'help' | 'terminal'>>;

export const solvable = games.filter((game): game is Solvable => Boolean(game.help && game.terminal));

export function gameAmong<Game extends Solvable>(offered: Game[], given: string): Game {
  const game = offered.find(({ id }) => id === given.toLowerCase());
  if (!game) throw inputError({ code: 'bad-game', given, known: offered.map(({ id }) => id) });
  return game;
}

/** Times one piece of work and prints its answer. */
export async function printAnswer(
  terminal: Terminal,
  game: Solvable,
  asJson: boolean,
  work: () => { board: string },
): Promise<void> {
  const before = performance.now();
  try {
    const answer = work();
    const ms = Number((performance.now() - before).toFixed(3));
    await terminal.print(
      asJson ? jsonLine({ ...answer, ms }) : `${harmless(game.terminal.draw(answer))}\n\n`,
    );
  } catch (error) {
    throw worded(error, game.explain);
  }
}
