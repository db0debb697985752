import { MAX_SIZE, MIN_SIZE } from '../board.ts';
import { isMarkOrBlank } from './marks.ts';

/** One way of cutting some text into rows of labels. The right way gives a board. */
export type Table = readonly string[][];

/** A row from a second grid that shows a game's progress or answer, such as `..Q.x.`. */
const isProgress = (row: readonly string[]): boolean =>
  row.every((label) => isMarkOrBlank(label) || /^[+=]$/.test(label));

/** The length that most rows have, leaving aside those too short to be a board's. */
export function usualWidth(rows: Table): number {
  const votes = new Map<number, number>();
  for (const { length } of rows) if (length > 2) votes.set(length, (votes.get(length) ?? 0) + 1);
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function countStrangers(row: readonly string[], others: Table): number {
  return [...new Set(row)].filter((label) => !others.some((other) => other.includes(label))).length;
}

const isNumeric = (row: readonly string[]): boolean => row.every((label) => /^\d+$/.test(label));

/** Column headings that count up, or an answer written as a column for each row. */
function isLegend(row: readonly string[]): boolean {
  if (row.length < MIN_SIZE || new Set(row).size < row.length) return false;
  const radix = isNumeric(row) ? 10 : 36;
  const steps = row.slice(1).map((label, at) => parseInt(label, radix) - parseInt(row[at], radix));
  return steps.every((step) => step === 1) || (radix === 10 && steps.every((step) => Math.abs(step) > 1));
}

/** From here on, a line is taken for a caption. A real row seldom holds three regions whole. */
const CAPTION = 3;

function oddness(row: readonly string[], others: Table, width: number): number {
  if (row.length !== width || isProgress(row)) return Infinity;
  const strangers = countStrangers(row, others);
  if (isLegend(row)) return strangers + CAPTION;
  const familiar = row.filter((label) => others.some((other) => other.includes(label)));
  return familiar.length >= width / 2 ? 0 : strangers;
}

/** Whether a line of the wrong length is a row with cells missing or added, which must be reported. */
export function isDamagedRow(row: readonly string[] | undefined, grid: Table, width: number): boolean {
  if (!row?.length || isProgress(row) || isLegend(row)) return false;
  if (new RegExp(`^${width}(x?${width})?\\d?$`).test(row.join('')) && row.length < width) return false;
  const strangers = countStrangers(row, grid);
  if (grid.length < width && row.length > 1) return strangers < 2;
  // Numbers also serve as titles, so they must be about as long as a row.
  if (strangers === 0 && !isNumeric(row)) return true;
  return strangers < 2 && row.length > 2 && Math.abs(row.length - width) <= 2;
}

/** Picks the grid out from among titles, headers, notes and progress. It never drops a plausible row. */
export function tableIn(lines: Table): Table {
  const width = usualWidth(lines);
  if (width === 0) return [];
  let start = lines.findIndex((row) => row.length === width);
  let end = lines.findLastIndex((row) => row.length === width) + 1;
  while (end - start > width) {
    const top = oddness(lines[start], lines.slice(start + 1, start + 1 + width), width);
    const bottom = oddness(lines[end - 1], lines.slice(end - 1 - width, end - 1), width);
    if (Math.max(top, bottom) < CAPTION) break;
    if (top > bottom) start++;
    else end--;
  }
  const grid = lines.slice(start, end);
  if (isDamagedRow(lines[start - 1], grid, width)) start--;
  if (isDamagedRow(lines[end], grid, width)) end++;
  return lines.slice(start, end);
}

/** Folds a flat list into a square, if its length allows. */
export function squareOf(labels: readonly string[]): Table {
  const size = Math.sqrt(labels.length);
  const length = Number.isInteger(size) && size >= MIN_SIZE ? size : 0;
  return Array.from({ length }, (_, row) => labels.slice(row * size, (row + 1) * size));
}

export function isBoard(table: Table): boolean {
  const size = table.length;
  if (size < MIN_SIZE || size > MAX_SIZE || table.some((row) => row.length !== size)) return false;
  const labels = new Set(table.flat());
  return labels.size === size && !labels.has('');
}

/** How like a board a table is: many rows, about as many as each has cells, and labels that repeat. */
export function likeness(table: Table): number {
  const width = usualWidth(table);
  const agreeing = table.filter((row) => row.length === width).length;
  const longer = Math.max(width, table.length);
  const labels = new Set(table.flat()).size;
  if (agreeing < 2 || labels > 2 * longer || labels === table.flat().length) return 0;
  return (agreeing * Math.min(width, table.length)) / longer;
}

/** Undoes what a spreadsheet does to a board: a column left empty, and a capital given to a word. */
export function tidied(table: Table): Table {
  if (isBoard(table)) return table;
  const used = new Set(table.flatMap((row) => [...row.keys()].filter((column) => row[column] !== '')));
  return table.map((row) =>
    row
      .filter((_, column) => used.has(column))
      .map((label) => (label.length > 2 ? label.toLowerCase() : label)),
  );
}
