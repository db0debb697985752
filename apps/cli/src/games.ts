import { command as gemology } from '@parlour/gemology/command';
import { command as island } from '@parlour/island/command';
import { InputError, listOf, type GameCommand } from '@parlour/play';
import { command as queener } from '@parlour/queener/command';
import { command as weathervane } from '@parlour/weathervane/command';
import { harmless, jsonLine, type Terminal } from './terminal.ts';

export const games = new Map<string, GameCommand>([
  ['weathervane', weathervane],
  ['queener', queener],
  ['gemology', gemology],
  ['island', island],
]);

export const gameNames = listOf([...games.keys()], 'or');

export function gameNamed(name: string): GameCommand {
  const game = games.get(name.toLowerCase());
  if (!game) throw new InputError(`The game must be ${gameNames}, not "${name}".`);
  return game;
}

/** Times one piece of work and prints its answer. */
export async function printAnswer(
  terminal: Terminal,
  game: GameCommand,
  asJson: boolean,
  work: () => { board: string } | Promise<{ board: string }>,
): Promise<void> {
  const before = performance.now();
  const answer = await work();
  const ms = Number((performance.now() - before).toFixed(3));
  await terminal.print(asJson ? jsonLine({ ...answer, ms }) : `${harmless(game.draw(answer))}\n\n`);
}
