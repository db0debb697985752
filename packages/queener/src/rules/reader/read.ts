import { checkInputSize, cleanText, decodeText, InputError } from '@parlour/play';
import { boardFromRows, formatBoard, MAX_SIZE, type Board } from '../board.ts';
import { tablesInLines, withoutBlanks } from './lines.ts';
import { boardsInLinks } from './links.ts';
import { tablesInLists } from './lists.ts';
import { checkStars, starsInHeader, starsInWords } from './stars.ts';
import { isBoard, likeness, tidied, usualWidth, type Table } from './table.ts';

/** Several times the wordiest way to write the largest board. It keeps trying every reading cheap. */
const MAX_CHARACTERS = 50_000;

const SEVERAL = 'The input holds more than one board: give one at a time.';

function boardFrom(table: Table): Board {
  for (const [row, labels] of table.entries()) {
    const column = labels.indexOf('');
    if (column >= 0) throw new InputError(`Row ${row + 1} has an empty cell, in column ${column + 1}.`);
  }
  return boardFromRows(table);
}

function onlyOf(boards: readonly Board[]): Board | undefined {
  if (new Set(boards.map(formatBoard)).size > 1) throw new InputError(SEVERAL);
  return boards[0];
}

/** With no reading that gives a board, the fault to name is the one in the reading that came closest. */
function closestOf(tables: readonly Table[]): Table {
  const scores = tables.map(likeness);
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  if (best === 0) throw new InputError('No board found: write a row a line, with a letter for each region.');
  const table = tables[scores.indexOf(best)];
  const width = usualWidth(table);
  if (table.length >= 2 * width && isBoard(table.slice(0, width)) && isBoard(table.slice(-width))) {
    throw new InputError(SEVERAL);
  }
  return table;
}

/**
 * Reads a board as people write it, from text or a file's bytes, or throws an `InputError` naming what
 * is wrong. It cuts the text up in every likely way: a wrong way almost never gives n rows of n cells
 * with n labels, so the shape of a board is itself the test of which was meant.
 */
export function readBoard(input: string | Uint8Array): Board {
  checkInputSize(input.length);
  const text = cleanText(typeof input === 'string' ? input : decodeText(input))
    .normalize()
    .trim();
  if (text === '') throw new InputError('The input is empty.');
  if (text.includes('\0')) throw new InputError('The input is not text. Save the board as text or CSV.');
  const linked = onlyOf(boardsInLinks(text));
  if (linked) return linked;

  const lines = withoutBlanks(text.split('\n')).map((line) => line.trim());
  const body = lines.join('\n');
  if (body.length > MAX_CHARACTERS) {
    throw new InputError(`The input is larger than ${MAX_SIZE}×${MAX_SIZE}, or holds more than one board.`);
  }
  const tables = [...tablesInLists(body), ...tablesInLines(lines)].map(tidied);
  const board = onlyOf(tables.filter(isBoard).map(boardFrom)) ?? boardFrom(closestOf(tables));
  checkStars(starsInWords(body));
  checkStars(starsInHeader(lines, board.size));
  return board;
}
