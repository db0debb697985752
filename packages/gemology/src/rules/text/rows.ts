import { EMPTY, isSlot, KINDS, SPELT_KINDS } from '../board.ts';
import { fault } from '../faults.ts';

/** A line of text, read as if it were part of a board. */
interface Line {
  text: string;
  /** Usually one row; several when a whole board is on the line. A blank spreadsheet cell is a space. */
  rows: string[];
  /** The share of its characters that are gems or empty slots. */
  purity: number;
}

const BLANK = ' ';

const WORDS = new Map<string, string>([
  ...SPELT_KINDS.map((name, at): [string, string] => [name, KINDS[at]]),
  ['empty', EMPTY],
  ['', BLANK],
]);

function rowsOf(text: string): string[] {
  const plain = text
    .replace(/^\s*[[{(]+|[\]})]+[\s,;]*$/g, '')
    .replace(/["'`‘’“”]/g, '')
    .replace(/[_·•]/g, EMPTY)
    .replaceAll('…', EMPTY.repeat(3));
  const parts = plain.split(/[-–—/]|[\]}][\s,]*[[{]/).filter((part) => part.trim() !== '');
  return parts.flatMap((part) => {
    const cells = (/[,;|\t]/.test(part) ? part.split(/[,;|\t]/) : part.trim().split(/ +/))
      .map((cell) => cell.trim())
      .map((cell) => WORDS.get(cell.toLowerCase()) ?? cell);
    const written = cells.filter((cell) => cell !== BLANK);
    // Single letters are the slots of one row; longer cells are whole rows.
    if (written.some((cell) => cell.length === 1) || written.length === 0) return cells.join('');
    return written.map((cell) => cell.replaceAll(' ', ''));
  });
}

function lineOf(text: string): Line {
  const rows = rowsOf(text);
  const letters = [...rows.join('').replaceAll(BLANK, '').toUpperCase()];
  return { text, rows, purity: letters.filter(isSlot).length / Math.max(1, letters.length) };
}

const isCapitalised = ({ text }: Line): boolean => /^\W*[A-Z][a-z]/.test(text);

/** "Rose" and "Desert" are spelt in gems, and a row may hold a slip, so a line is judged beside a sure row. */
function isProse(line: Line, sure: Line): boolean {
  if (line === sure) return false;
  const inOtherCase = /^\W*\w*[a-z]\w/.test(line.text) && !/[a-z]/.test(sure.text);
  if (line.rows[0].length === sure.rows[0].length && line.rows.length === sure.rows.length) {
    return line.purity < 0.5 || (inOtherCase && (line.purity < 1 || isCapitalised(line)));
  }
  const isPhrase = line.purity < 1 && /\S\S +\S|\S +\S\S/.test(line.text);
  return line.purity <= 0.5 || inOtherCase || isPhrase || (isCapitalised(line) && !isCapitalised(sure));
}

const COLUMN_HEADS = ['ABCDEFGHIJKL', '123456789101112', '01234567891011'];

/**
 * A line that is written as the rows are is one of them, however wrong its letters or its length. Only a
 * word above them, which is not of their width, can be a title.
 */
function isOddRow(line: Line, sure: Line, isBelow: boolean): boolean {
  const letters = line.rows.join('').replaceAll(BLANK, '');
  const isInCells = !/[\p{L}\d]{2}/u.test(line.text) && /[a-z].*[a-z\d]/i.test(letters);
  const isOneWord = /^\s*(?:[A-Z\d.#_?*-]+|[a-z\d.#_?*-]+)\s*$/.test(line.text) && /\w/.test(letters);
  if (COLUMN_HEADS.some((heads) => heads.startsWith(letters.toUpperCase())) && letters.length > 1)
    return false;
  if (isInCells || !isOneWord) return isInCells;
  const isInSameCase = /[a-z]/.test(line.text) === /[a-z]/.test(sure.text);
  return isBelow || (isInSameCase && line.rows[0].length === sure.rows[0].length);
}

/** Drops the margin that a spreadsheet or a ruled table leaves, and reads other blank cells as empty. */
function withoutMargin(rows: string[]): string[] {
  const left = Math.min(...rows.map((row) => row.length - row.trimStart().length));
  const right = Math.max(...rows.map((row) => row.trimEnd().length));
  return rows.map((row) => row.slice(left, right).replaceAll(BLANK, EMPTY));
}

/** Finds the board among lines of text, and the lines above it. The rows are not checked. */
export function findRows(texts: readonly string[]): { headings: string[]; rows: string[] } {
  const lines = texts.map(lineOf).filter(({ rows }) => rows.join('').trim() !== '');
  const merit = (line: Line): number => line.purity - (isCapitalised(line) ? 0.3 : 0);
  const sure = lines.toSorted((a, b) => merit(a) - merit(b)).at(-1);
  if (!sure || sure.purity < 0.5) throw fault({ code: 'no-board' });
  const isRow = (line: Line, at: number): boolean =>
    !isProse(line, sure) || isOddRow(line, sure, at > lines.indexOf(sure));
  const first = lines.findIndex(isRow);
  const block = lines.slice(first, lines.findLastIndex(isRow) + 1);
  if (block.length > 1 && block.every(({ rows }) => rows.length > 1))
    throw fault({ code: 'board-a-line', count: block.length });
  return {
    headings: lines.slice(0, first).map(({ text }) => text),
    rows: withoutMargin(block.flatMap(({ rows }) => rows)),
  };
}
