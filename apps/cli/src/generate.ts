import { randomUUID } from 'node:crypto';
import { setImmediate as yieldToOutput } from 'node:timers/promises';
import { InputError, listOf, seedAt, type GameCommand } from '@parlour/play';
import { gameNamed, printAnswer } from './games.ts';
import type { Terminal } from './terminal.ts';

const MOST_BOARDS = 100_000;

export interface GenerateFlags {
  size?: number;
  difficulty?: string;
  style?: string;
  count: number;
  seed?: string;
  json?: boolean;
}

function styleNamed(style: string, name: string, { styles = [] }: GameCommand): string {
  if (styles.includes(style.toLowerCase())) return style.toLowerCase();
  if (styles.length === 0) throw new InputError(`--style "${style}" cannot be used: ${name} has no styles.`);
  throw new InputError(`--style must be ${listOf(styles, 'or')}, not "${style}".`);
}

export async function generate(terminal: Terminal, name: string, flags: GenerateFlags): Promise<void> {
  const { size, difficulty, count, seed = randomUUID(), json = false } = flags;
  const game = gameNamed(name);
  if (count < 1 || count > MOST_BOARDS)
    throw new InputError(`--count must be from 1 to ${MOST_BOARDS}, not ${count}.`);
  const style = flags.style === undefined ? undefined : styleNamed(flags.style, name, game);
  for (let made = 0; made < count; made++) {
    const request = { size, difficulty: difficulty?.toLowerCase(), style, seed: seedAt(seed, made) };
    await printAnswer(terminal, game, json, () => game.generate(request));
    await yieldToOutput();
  }
}
