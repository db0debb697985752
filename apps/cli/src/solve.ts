import { setImmediate as yieldToOutput } from 'node:timers/promises';
import { checkInputSize, decodeText, InputError, isInputError, type GameCommand } from '@parlour/play';
import { gameNamed, printAnswer } from './games.ts';
import { chunksOf, readWhole } from './input.ts';
import { linesOf, type Line } from './lines.ts';
import { jsonLine, oneLine, type Terminal } from './terminal.ts';

export interface SolveFlags {
  each?: boolean;
  json?: boolean;
}

/**
 * Of an answer that this command printed, the board. Any other text is left whole for the game to read,
 * and so is an answer whose list of `swaps` has been replaced by an allowance.
 */
function boardIn(text: string): string {
  try {
    const { board, ms, swaps = null }: Record<string, unknown> = JSON.parse(text);
    const isAnswer = typeof board === 'string' && typeof ms === 'number' && typeof swaps === 'object';
    return isAnswer ? board : text;
  } catch {
    return text;
  }
}

function isJsonObject(line: string): boolean {
  try {
    return line.trimStart().startsWith('{') && Boolean(JSON.parse(line));
  } catch {
    return false;
  }
}

/** A game would only say that a list is not valid JSON. */
function oneBoardIn(text: string): string {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  if (lines.length > 1 && lines.every(isJsonObject))
    throw new InputError(`The input holds ${lines.length} boards, one a line: add --each.`);
  return boardIn(text);
}

/** A picture read as a list would be thousands of faults, none of them the cause. */
async function* withoutPicture(
  chunks: AsyncIterable<Uint8Array>,
  game: GameCommand,
): AsyncGenerator<Uint8Array> {
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst && game.isPicture?.(chunk))
      throw new InputError('A picture holds one board: leave out --each.');
    isFirst = false;
    yield chunk;
  }
}

async function solveEach(
  terminal: Terminal,
  game: GameCommand,
  lines: AsyncIterable<Line>,
  json: boolean,
): Promise<void> {
  let isEmpty = true;
  let firstFault: string | undefined;
  let faults = 0;
  for await (const { number, text } of lines) {
    isEmpty = false;
    try {
      checkInputSize(text.length);
      await printAnswer(terminal, game, json, () => game.solve(boardIn(text)));
    } catch (error) {
      if (!isInputError(error)) throw error;
      const fault = `Line ${number}: ${oneLine(error.message)}`;
      firstFault ??= fault;
      faults++;
      await terminal.print(json ? jsonLine({ error: error.message }) : `${fault}\n\n`);
    }
    await yieldToOutput();
  }
  if (isEmpty) throw new InputError('The input is empty.');
  if (firstFault) throw new InputError(firstFault + (faults > 1 ? ` (And ${faults - 1} more.)` : ''));
}

export async function solve(
  terminal: Terminal,
  name: string,
  file: string | undefined,
  { each, json = false }: SolveFlags,
): Promise<void> {
  const game = gameNamed(name);
  const chunks = chunksOf(terminal, file);
  if (each) return solveEach(terminal, game, linesOf(withoutPicture(chunks, game)), json);

  const bytes = await readWhole(chunks, game.isPicture);
  return printAnswer(terminal, game, json, () =>
    game.solvePicture && game.isPicture?.(bytes)
      ? game.solvePicture(bytes)
      : game.solve(oneBoardIn(decodeText(bytes))),
  );
}
