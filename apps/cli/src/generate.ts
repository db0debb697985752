import { randomUUID } from 'node:crypto';
import { setImmediate as yieldToOutput } from 'node:timers/promises';
import { InputError } from '@parlour/play';
import { gameNamed, printAnswer } from './games.ts';
import type { Terminal } from './terminal.ts';

const MOST_BOARDS = 100_000;

export interface GenerateFlags {
  size?: number;
  difficulty?: string;
  count: number;
  seed?: string;
  json?: boolean;
}

export async function generate(terminal: Terminal, name: string, flags: GenerateFlags): Promise<void> {
  const { size, difficulty, count, seed = randomUUID(), json = false } = flags;
  const game = gameNamed(name);
  if (count < 1 || count > MOST_BOARDS)
    throw new InputError(`--count must be from 1 to ${MOST_BOARDS}, not ${count}.`);
  for (let made = 0; made < count; made++) {
    // The first board takes the seed as it is, and so matches the one that the site makes from it.
    const request = {
      size,
      difficulty: difficulty?.toLowerCase(),
      seed: made === 0 ? seed : `${seed}/${made}`,
    };
    printAnswer(terminal, game, json, () => game.generate(request));
    await yieldToOutput();
  }
}
