import { likeness, squareOf, tableIn, type Table } from './table.ts';

const CELL_DELIMITERS = ['\t', ';', ',', '|'];
const ROW_DELIMITERS = [/[-–—]/, '/', ';', '|', ',', /\s+/, '\\n'];

/** A table this like a board is one, perhaps damaged, so none of its lines can be a whole board. */
const EVIDENT_GRID = 3;

/** Lines with nothing in them, or only the rules of a drawn table or a code fence. */
const BLANK = /^(?:[\s,;|"]*|[-+=|:\s\u2500-\u257f]{5,}|```\w*)$/;

/** A letter with its accents, or an emoji with its modifiers. */
const SYMBOL = /[^\s,;|"'[\]│](?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu;

const ROW_NUMBER = /^\s*"?(\d{1,2})"?[.:)]?[\s,;|]+/;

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

export const withoutBlanks = (lines: readonly string[]): string[] =>
  lines.filter((line) => !BLANK.test(line));

/** The tables that these lines make, a row a line, under each way of telling cells apart. */
export const gridsIn = (lines: readonly string[]): Table[] =>
  SPLITTERS.map((split) => tableIn(lines.map(split)));

const numberOf = (line: string): number => Number(ROW_NUMBER.exec(line)?.[1]);

/** The last run of lines that are numbered in order down the side, without their numbers. */
function unnumbered(lines: readonly string[]): string[] {
  const numbered = lines.filter((line) => ROW_NUMBER.test(line));
  const first = numbered.findLastIndex(
    (line, at) => at === 0 || numberOf(line) !== numberOf(numbered[at - 1]) + 1,
  );
  return numbered.slice(first).map((line) => line.replace(ROW_NUMBER, ''));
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
