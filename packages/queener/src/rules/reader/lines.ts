import { MAX_SIZE } from '../board.ts';
import { isBoard, isDamagedRow, likeness, squareOf, tableIn, usualWidth, type Table } from './table.ts';

const CELL_DELIMITERS = ['\t', ';', ',', '|'];
const ROW_DELIMITERS = [/[-–—]/, '/', ';', '|', ',', /\s+/, '\\n'];

/** A table this like a board is one, perhaps damaged, so none of its lines can be a whole board. */
const EVIDENT_GRID = 3;

/** Lines with nothing in them, or only the rules of a drawn table or a code fence. */
const BLANK = /^(?:[\s,;|"]*|[-+=|:\s\u2500-\u257f]{5,}|```\w*)$/;

/** A letter with its accents, or an emoji with its modifiers. */
const SYMBOL = /[^\s,;|"'[\]│](?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu;

const ROW_NUMBER = /^[\s|]*"?(?:\p{L}{1,8} ?)?(\d{1,2})"?[.:)]?[\s,;|]+/u;

/** The marks of a quoted reply, and the time and sender that a chat puts before a message. */
const QUOTE_MARKS = /^(?:> ?)+/;
const SENDER = /^\[?\d[\d/., -]{0,14}\d:\d\d[^\]-]{0,12}(?:\]| -) [^:]{1,40}: /;

export const unquoted = (label: string): string =>
  label
    .trim()
    .replace(/^(["'“‘`])(.*)["'”’`]$/, '$2')
    .trim();

function cellsBetween(line: string, delimiter: string): string[] {
  const field = new RegExp(`(?:^|[${delimiter}])( *"[^"]*"|[^${delimiter}]*)`, 'g');
  const cells = Array.from(` ${line}`.matchAll(field), (match) => unquoted(match[1]));
  // A spreadsheet pads its rows with empty cells on either side.
  return cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
}

const SPLITTERS: ((line: string) => string[])[] = [
  ...CELL_DELIMITERS.map((delimiter) => (line: string) => cellsBetween(line, delimiter)),
  (line) => (line.match(/"[^"]*"|[^\s:]+/g) ?? []).map(unquoted),
  (line) => line.match(SYMBOL) ?? [],
];

const withoutBlanks = (lines: readonly string[]): string[] => lines.filter((line) => !BLANK.test(line));

/** The tables that these lines make, a row a line, under each way of telling cells apart. */
export const gridsIn = (lines: readonly string[]): Table[] =>
  SPLITTERS.map((split) => tableIn(lines.map(split)));

/** The boards that stand one below another, whatever is written between them, for each way of telling cells apart. */
export const stacksIn = (lines: readonly string[]): Table[][] =>
  SPLITTERS.map((split) => {
    const rows = lines.map(split);
    const boards: Table[] = [];
    for (let at = 0; at < rows.length; at++) {
      const table = rows.slice(at, at + rows[at].length);
      if (!isBoard(table)) continue;
      boards.push(table);
      at += table.length - 1;
    }
    return boards;
  });

const numberOf = (line: string): number => Number(ROW_NUMBER.exec(line)?.[1]);

/** The lines, with the last run that is numbered in order down the side shorn of its numbers. */
function unnumbered(lines: readonly string[]): string[] {
  const numbered = [...lines.keys()].filter((at) => ROW_NUMBER.test(lines[at]));
  const starts = numbered.filter((at) => numberOf(lines[at]) !== numberOf(lines[at - 1] ?? '') + 1);
  const first = starts.findLast((at) => numberOf(lines[at + 1] ?? '') === numberOf(lines[at]) + 1);
  if (first === undefined) return [];
  const isInRun = (at: number): boolean =>
    at >= first && numberOf(lines[at]) === numberOf(lines[first]) + at - first;
  return lines.map((line, at) => (isInRun(at) ? line.replace(ROW_NUMBER, '') : line));
}

/** The lines that say something, without what mail and chat programs put before them. */
export function linesOf(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trim().replace(SENDER, ''));
  const bare = lines.map((line) => line.replace(QUOTE_MARKS, ''));
  // Within a line, the sign may be a region's label.
  const isLabel = bare.some((line) => /\S>|> ?\S/.test(line) && !/<\S+>/.test(line));
  return withoutBlanks(isLabel ? lines : bare).map((line) => line.trim());
}

/** Rows that are written as words, with other words beside them. */
export function tableAmongWords(lines: readonly string[]): Table {
  const words = lines.flatMap((line) => line.split(/\s+/)).map((word) => word.match(SYMBOL) ?? []);
  const alone = lines.filter((line) => !/\s/.test(line)).map((line) => line.match(SYMBOL) ?? []);
  const width = usualWidth(alone.length > 1 ? alone : words);
  const grid = tableIn(words.filter((word) => word.length === width));
  if (grid.length !== width || width > MAX_SIZE) return [];
  const isRow = (word: string[]): boolean => word.length === width || isDamagedRow(word, grid, width);
  return tableIn(words.filter(isRow));
}

function tablesOnOneLine(line: string): Table[] {
  return ROW_DELIMITERS.map((delimiter) => withoutBlanks(line.split(delimiter)))
    .filter((rows) => rows.length > 2)
    .flatMap(gridsIn);
}

/** Every table that plain text might mean: a row a line, or the whole board on one line. */
export function tablesInLines(lines: readonly string[]): Table[] {
  const boardTexts = lines.flatMap((line) => line.split(/[^\w-]+/)).filter((word) => word.includes('-'));
  const tables = [...gridsIn(lines), ...gridsIn(unnumbered(lines)), ...boardTexts.flatMap(tablesOnOneLine)];
  if (tables.some((table) => likeness(table) >= EVIDENT_GRID)) return tables;
  const squares = lines.flatMap((line) => SPLITTERS.map((split) => squareOf(split(line))));
  return [...tables, ...lines.flatMap(tablesOnOneLine), ...squares];
}
