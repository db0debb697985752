import { checkInputSize, cleanText, decodeText, isInputError, inputError } from '@parlour/play';
import { boardFromRows, checkSize, formatBoard, parseBoard, MAX_SIZE, type Board } from '../board.ts';
import { fault } from '../faults.ts';
import { isHtml, tablesInCells } from './cells.ts';
import { checkHeadings, checkStarsField, STARS_PREFIX } from './headings.ts';
import { linesOf, stacksIn, tableAmongWords, tablesInLines } from './lines.ts';
import { boardsInLinks, boardsInPuzzLinks, checkWhole } from './links.ts';
import { tablesInLists } from './lists.ts';
import { isBoard, likeness, tidied, usualWidth, type Table } from './table.ts';

/** Several times the wordiest way to write the largest board. It keeps trying every reading cheap. */
const MAX_CHARACTERS = 50_000;

/** Every byte that cannot be decoded becomes the same character, which would make one region of several. */
const hasLostLetters = (text: string): boolean => text.includes('\ufffd');

function boardFrom(table: Table): Board {
  if (table.flat().some(hasLostLetters)) throw fault({ code: 'lost-letters' });
  for (const [row, labels] of table.entries()) {
    const column = labels.indexOf('');
    if (column >= 0) throw fault({ code: 'empty-cell', row, column });
  }
  return boardFromRows(table);
}

function onlyOf(boards: readonly Board[]): Board | undefined {
  if (new Set(boards.map(formatBoard)).size > 1) throw inputError({ code: 'several-boards' });
  return boards[0];
}

const boardAmong = (tables: readonly Table[]): Board | undefined =>
  onlyOf(tables.filter(isBoard).map(boardFrom));

const holdsSeveral = (stack: readonly Table[]): boolean =>
  new Set(stack.map((table) => formatBoard(boardFromRows(table)))).size > 1;

type Unread = 'not-recognised' | 'not-in-page' | 'lost-letters';

/** With no reading that gives a board, the fault to name is the one in the reading that came closest. */
function closestOf(tables: readonly Table[], otherwise: Unread): Table {
  const scores = tables.map(likeness);
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  if (best === 0) throw fault({ code: otherwise });
  const table = tables[scores.indexOf(best)];
  const width = usualWidth(table);
  if (table.length >= 2 * width && isBoard(table.slice(0, width)) && isBoard(table.slice(-width))) {
    throw inputError({ code: 'several-boards' });
  }
  // A long list in a form that is not known here is no large board.
  const isSquarish = table.length <= 2 * width && width <= 2 * table.length;
  // Nor are a few words or lines that happen to be as long as each other a small one.
  const isGrid = table.filter((row) => row.length === width).length > Math.max(2, table.length / 2);
  if (!isSquarish || !isGrid || (table.length > MAX_SIZE && best <= MAX_SIZE - 2))
    throw fault({ code: otherwise });
  return table;
}

function refuseLong(text: string, lines: readonly string[]): never {
  if (isHtml(text)) throw fault({ code: 'not-in-page' });
  const cells = lines[lines.length >> 1].split(/[\s,;]+/).length;
  if (Math.abs(cells - lines.length) <= 2 || lines[0].length === lines.length) checkSize(lines.length);
  throw fault({ code: 'too-long' });
}

function boardInLines(text: string, lines: readonly string[]): Board {
  const body = lines.join('\n');
  if (body.length > MAX_CHARACTERS) refuseLong(text, lines);
  if (stacksIn(lines).some(holdsSeveral)) throw inputError({ code: 'several-boards' });
  const tables = [...tablesInLists(body), ...tablesInLines(lines)].map(tidied);
  const board = boardAmong(tables) ?? boardAmong([tableAmongWords(lines)]);
  if (board) return board;
  if (isHtml(text)) throw fault({ code: 'not-in-page' });
  checkWhole(text);
  return boardFrom(closestOf(tables, hasLostLetters(text) ? 'lost-letters' : 'not-recognised'));
}

function boardInText(text: string): Board {
  const cells = tablesInCells(text);
  const unknown = isHtml(text) ? 'not-in-page' : 'not-recognised';
  const lines = linesOf(text.replace(STARS_PREFIX, '').replace(/\bhttps?:\/\/[^\s"']+/g, ''));
  const board = cells.some((table) => likeness(table) > 0)
    ? (boardAmong(cells) ?? boardFrom(closestOf(cells, unknown)))
    : boardInLines(text, lines);
  checkHeadings(lines, board.size);
  return board;
}

/** The board that a page's elements make, if they make one. */
export function boardInPage(html: string): Board | undefined {
  checkInputSize(html.length);
  return isHtml(html) ? boardAmong(tablesInCells(html)) : undefined;
}

/** A link that gives no board may only say where the board beside it came from. */
function boardInLinksOrText(text: string): Board {
  const elsewhere = boardsInPuzzLinks(text);
  let linked: Board[];
  try {
    linked = boardsInLinks(text);
  } catch (refusal) {
    try {
      if (elsewhere.length > 0 || text.includes('\n')) return onlyOf(elsewhere) ?? boardInText(text);
    } catch (error) {
      if (!isInputError(error)) throw error;
    }
    throw refusal;
  }
  return onlyOf([...elsewhere, ...linked]) ?? boardInText(text);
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
  if (text === '') throw fault({ code: 'empty' });
  if (text.includes('\0')) throw fault({ code: 'not-text' });
  if (/^\d\*[A-T]+(-[A-T]+)+$/.test(text)) return parseBoard(text);
  // A page links to other boards than its own.
  const inPage = boardInPage(text);
  if (inPage) return inPage;
  checkStarsField(text);
  return boardInLinksOrText(text);
}
