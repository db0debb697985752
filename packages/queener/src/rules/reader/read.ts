import { checkInputSize, cleanText, decodeText, isInputError, inputError } from '@parlour/play';
import { boardFromRows, checkSize, formatBoard, MAX_SIZE, withStars, type Board } from '../board.ts';
import type { Marks } from '../coach/advice.ts';
import { fault } from '../faults.ts';
import { withLikelyStars } from '../solver/stars.ts';
import { isHtml, signsInCells, tablesInCells } from './cells.ts';
import { checkHeadings, STARS_PREFIX, starsStated } from './headings.ts';
import { linesOf, stacksIn, tableAmongWords, tablesInLines } from './lines.ts';
import { boardsInLayouts, boardsInLinks, boardsInPuzzLinks, checkWhole } from './links.ts';
import { tablesInLists } from './lists.ts';
import { isMark, isMarkRow, marksIn, partings, signsApart } from './marks.ts';
import { isBoard, likeness, tidied, usualWidth, type Table } from './table.ts';
import { boardDrawnIn, boardsInSbn } from './walls.ts';

/** A board as it was brought, with any marks on it. */
export interface Reading extends Marks {
  board: Board;
  /** Nothing said how many stars it has, and only this many, more than one, give it exactly one answer. */
  areStarsGuessed?: boolean;
}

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
  const labels = [...new Set(table.flat())];
  if (labels.length > table.length && labels.filter((label) => !isMark(label)).length <= table.length)
    throw fault({ code: 'marks-hide' });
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
  // Nor is markup, or a program.
  const isCode = table.flat().filter((label) => /[<>={}]/.test(label)).length > table.length;
  if (isCode || !isSquarish || !isGrid || (table.length > MAX_SIZE && best <= MAX_SIZE - 2))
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
  const stacks = stacksIn(lines);
  if (stacks.some(holdsSeveral)) throw inputError({ code: 'several-boards' });
  const tables = [...tablesInLists(body), ...tablesInLines(lines)].map(tidied);
  const board =
    boardAmong(tables) ??
    boardAmong([tableAmongWords(lines)]) ??
    boardAmong(stacks.filter(({ length }) => length > 1).flat());
  if (board) return board;
  if (isHtml(text)) throw fault({ code: 'not-in-page' });
  checkWhole(text);
  return boardFrom(closestOf(tables, hasLostLetters(text) ? 'lost-letters' : 'not-recognised'));
}

/** A sign for each cell, or none. */
type Signed = { board: Board; signs: string[] };

function signedInLines(whole: string, text: string, lines: readonly string[]): Signed {
  // Blank lines and cells count here.
  const raw = whole.length > MAX_CHARACTERS ? [] : whole.split('\n');
  const drawn = boardDrawnIn(raw);
  if (drawn) return drawn;
  for (const { text: bare, signs } of partings(raw)) {
    const table = bare.split('\n').map((row) => row.split('\t'));
    if (isBoard(table)) return { board: boardFrom(table), signs };
  }
  const board = boardInLines(text, lines);
  // Rows that look like marks are a board's own, with signs for labels, if it is not there without them.
  const rest = lines.filter((line) => !isMarkRow(line));
  const isApart =
    rest.length < lines.length && [...tablesInLines(rest), tableAmongWords(rest)].map(tidied).some(isBoard);
  return { board, signs: isApart ? signsApart(raw, board.size) : [] };
}

const readingOf = (board: Board, signs: readonly string[] = []): Reading => ({
  board,
  ...marksIn(signs.length === board.regions.length ? signs : []),
});

function starred({ board, signs }: Signed, stars?: number): Reading {
  const reading = readingOf(stars === undefined ? withLikelyStars(board) : withStars(board, stars), signs);
  return stars === undefined && reading.board.stars ? { ...reading, areStarsGuessed: true } : reading;
}

function readText(whole: string): Reading {
  const text = whole.trim();
  const cells = tablesInCells(text);
  const unknown = isHtml(text) ? 'not-in-page' : 'not-recognised';
  const bare = text.replace(STARS_PREFIX, '');
  const lines = linesOf(bare.replace(/\bhttps?:\/\/[^\s"']+/g, ''));
  const signed = cells.some((table) => likeness(table) > 0)
    ? { board: boardAmong(cells) ?? boardFrom(closestOf(cells, unknown)), signs: [] }
    : signedInLines(whole, bare, lines);
  checkHeadings(lines, signed.board.size);
  // Parlour's own text would have said if it had more than one.
  const isOwn = text.includes(formatBoard(signed.board));
  return starred(signed, starsStated(text, lines, signed.board) ?? (isOwn ? 1 : undefined));
}

/** The board that a page's elements make, if they make one. */
export function readPage(html: string): Reading | undefined {
  checkInputSize(html.length);
  const board = isHtml(html) ? boardAmong(tablesInCells(html)) : undefined;
  return board && starred({ board, signs: signsInCells(html) });
}

/** A link that gives no board may only say where the board beside it came from. */
function readLinksOrText(whole: string): Reading {
  const text = whole.trim();
  const elsewhere = [...boardsInPuzzLinks(text), ...boardsInSbn(text), ...boardsInLayouts(text)];
  function among(boards: Board[]): Reading {
    const board = onlyOf(boards);
    return board ? readingOf(board) : readText(whole);
  }
  let linked: Board[];
  try {
    linked = boardsInLinks(text);
  } catch (refusal) {
    try {
      if (elsewhere.length > 0 || text.includes('\n')) return among(elsewhere);
    } catch (error) {
      if (!isInputError(error)) throw error;
    }
    throw refusal;
  }
  return among([...elsewhere, ...linked]);
}

/**
 * Reads a board as people write it, from text or a file's bytes, or throws an `InputError` naming what
 * is wrong. It cuts the text up in every likely way: a wrong way almost never gives n rows of n cells
 * with n labels, so the shape of a board is itself the test of which was meant.
 */
export function readMarked(input: string | Uint8Array): Reading {
  checkInputSize(input.length);
  const text = cleanText(typeof input === 'string' ? input : decodeText(input)).normalize();
  if (text.trim() === '') throw fault({ code: 'empty' });
  if (text.includes('\0')) throw fault({ code: 'not-text' });
  // A page links to other boards than its own.
  return readPage(text) ?? readLinksOrText(text);
}

export const readBoard = (input: string | Uint8Array): Board => readMarked(input).board;
