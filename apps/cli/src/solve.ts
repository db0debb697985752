import { setImmediate as yieldToOutput } from 'node:timers/promises';
import { cleanText, decodeText, InputError, isInputError, MAX_INPUT_BYTES } from '@parlour/play';
import { gameNamed, printAnswer } from './games.ts';
import { readInput } from './input.ts';
import { oneLine, type Terminal } from './terminal.ts';

export const LIST_MEGABYTES = 64;

export interface SolveFlags {
  each?: boolean;
  json?: boolean;
}

export async function solve(
  terminal: Terminal,
  name: string,
  file: string | undefined,
  { each, json = false }: SolveFlags,
): Promise<void> {
  const game = gameNamed(name);
  if (!each) {
    const bytes = await readInput(terminal, file, MAX_INPUT_BYTES / 1_000_000, game.isPicture);
    return printAnswer(terminal, game, json, () =>
      game.solvePicture && game.isPicture?.(bytes) ? game.solvePicture(bytes) : game.solve(decodeText(bytes)),
    );
  }
  const text = decodeText(await readInput(terminal, file, LIST_MEGABYTES));

  const lines = cleanText(text).split('\n');
  if (lines.every((line) => line.trim() === '')) throw new InputError('The input is empty.');
  const faults: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    try {
      await printAnswer(terminal, game, json, () => game.solve(line));
    } catch (error) {
      if (!isInputError(error)) throw error;
      const fault = `Line ${index + 1}: ${oneLine(error.message)}`;
      faults.push(fault);
      terminal.print(json ? `${JSON.stringify({ error: error.message })}\n` : `${fault}\n\n`);
    }
    await yieldToOutput();
  }
  if (faults.length > 0)
    throw new InputError(faults[0] + (faults.length > 1 ? ` (And ${faults.length - 1} more.)` : ''));
}
