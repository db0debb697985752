import { setImmediate as yieldToOutput } from 'node:timers/promises';
import { checkInputSize, decodeText } from '@parlour/play';
import { gameAmong, printAnswer, solvable, type Solvable } from './games.ts';
import { chunksOf, linesOf, readWhole, type Line } from './input.ts';
import { BadInput, jsonLine, oneLine, worded, type Terminal } from './terminal.ts';

export interface SolveFlags {
  each?: boolean;
  json?: boolean;
}

/**
 * Of an answer that this command printed, the board. Any other text is left whole for the game to read,
 * and so is an answer in which one of the puzzle's terms has been set.
 */
function boardIn({ puzzle: { terms = [] } }: Solvable, text: string): string {
  try {
    const { board, ms, ...rest }: Record<string, unknown> = JSON.parse(text);
    const isAnswer = typeof board === 'string' && typeof ms === 'number';
    return isAnswer && terms.every((term) => typeof (rest[term] ?? null) === 'object') ? board : text;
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
function checkOneBoard(text: string): void {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  if (lines.length > 1 && lines.every(isJsonObject))
    throw new BadInput('several-boards', `The input holds ${lines.length} boards, one a line: add --each.`);
}

function answerTo(game: Solvable, text: string): { board: string } {
  const board = boardIn(game, text);
  return game.help.solve(game.terminal.undraw?.(board) ?? board);
}

/** A picture read as a list would be thousands of faults, none of them the cause. */
async function* withoutPicture(
  chunks: AsyncIterable<Uint8Array>,
  game: Solvable,
): AsyncGenerator<Uint8Array> {
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst && game.terminal.picture?.is(chunk))
      throw new BadInput('picture-in-list', 'A picture holds one board: leave out --each.');
    isFirst = false;
    yield chunk;
  }
}

async function solveEach(
  terminal: Terminal,
  game: Solvable,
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
      await printAnswer(terminal, game, json, () => answerTo(game, text));
    } catch (cause) {
      const error = worded(cause);
      if (!(error instanceof BadInput)) throw error;
      const fault = `Line ${number}: ${oneLine(error.message)}`;
      firstFault ??= fault;
      faults++;
      await terminal.print(json ? jsonLine({ error: error.message, code: error.code }) : `${fault}\n\n`);
    }
    await yieldToOutput();
  }
  if (isEmpty) throw new BadInput('empty', 'The input is empty.');
  if (firstFault)
    throw new BadInput('bad-lines', firstFault + (faults > 1 ? ` (And ${faults - 1} more.)` : ''));
}

export async function solve(
  terminal: Terminal,
  name: string,
  file: string | undefined,
  { each, json = false }: SolveFlags,
): Promise<void> {
  const game = gameAmong(solvable, name);
  const chunks = chunksOf(terminal, file);
  if (each) return solveEach(terminal, game, linesOf(withoutPicture(chunks, game)), json);

  const { picture } = game.terminal;
  const bytes = await readWhole(chunks, picture?.is);
  if (picture?.is(bytes))
    return printAnswer(terminal, game, json, () => game.help.solve(picture.read(bytes)));
  const text = decodeText(bytes);
  checkOneBoard(text);
  return printAnswer(terminal, game, json, () => answerTo(game, text));
}
