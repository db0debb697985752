import { randomUUID } from 'node:crypto';
import { setImmediate as yieldToOutput } from 'node:timers/promises';
import { checkOptions, seedAt, type Asked, type Make, type Options } from '@parlour/play';
import { listOf } from '@parlour/play/words';
import { gameAmong, printAnswer, solvable, type Solvable } from './games.ts';
import { BadInput, type Terminal } from './terminal.ts';

const MOST_BOARDS = 100_000;

export interface GenerateFlags extends Omit<Asked, 'seed'> {
  count: number;
  seed?: string;
  json?: boolean;
}

type Generating = Solvable & { options: Options; make: Required<Make<unknown>> };

export const generating = solvable.filter((game): game is Generating => Boolean(game.options));

/** A game's line in `--help`. */
export function usageOf({
  id,
  terminal,
  options: { sizes, usual, difficulties, styles, stars = {} },
}: Generating): string {
  const size = `--size is ${terminal.size}, ${sizes.join(' to ')} (default ${usual.size})`;
  const style = styles ? `; --style is ${listOf(Object.keys(styles), 'or')}` : '';
  const starred = Object.entries(stars).map(
    ([count, range]) => `; --stars ${count} at sizes ${range.join(' to ')}`,
  );
  return `  ${id.padEnd(12)} ${size}; --difficulty is ${listOf(difficulties, 'or')}${style}${starred.join('')}`;
}

export async function generate(terminal: Terminal, name: string, flags: GenerateFlags): Promise<void> {
  const { count, seed = randomUUID(), json = false } = flags;
  const game = gameAmong(generating, name);
  if (count < 1 || count > MOST_BOARDS)
    throw new BadInput('bad-count', `--count must be from 1 to ${MOST_BOARDS}, not ${count}.`);
  for (let made = 0; made < count; made++) {
    const request = checkOptions(game.options, { ...flags, seed: seedAt(seed, made) });
    await printAnswer(terminal, game, json, () => game.help.answer(game.make.generate(request)));
    await yieldToOutput();
  }
}
