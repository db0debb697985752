import { checkInputSize, cleanText, InputError } from '@parlour/play';
import { formatBoard, parseBoard } from '../board.ts';
import { checkAllowance } from '../check.ts';
import { findRows } from './rows.ts';

export const MAX_TITLE = 60;
const MAX_LINES = 200;
const MAX_LINE_LENGTH = 2000;

/** A layout as it is exported and imported. `swaps` is its allowance. */
export interface Design {
  title?: string;
  board: string;
  swaps?: number;
}

/** A title, an allowance and a row a line, which `readDesign` reads back exactly. */
export function writeDesign({ title, board, swaps }: Design): string {
  const name = cleanText(title ?? '')
    .replace(/\s+/g, ' ')
    .trim();
  const heading = [name && `Title: ${name}`, swaps && `Swaps: ${swaps}`].filter(Boolean);
  return `${[...heading, ...board.split('-')].join('\n')}\n`;
}

const TITLE_LINE = /^\W*(?:title|name)"?\s*[:=,;\t]\s*(.*)$/i;
const SWAPS_LINE = /^\W*(?:swaps?|allowance|moves)(?: allowed)?(?:"?\s*[:=,;\t]|\s(?=\s*\d))(.*)$/i;
const COUNT_LINE = /^\W*(\d+) (?:swaps?|moves?)\W*$/i;
const BOARD_LABEL = /^\W*board"?\s*[:=]/i;
const COMMENT = /^\s*(?:#+|\/\/)\s*/;
/** Blank lines, Markdown fences and Excel's separator line. */
const NOISE = /^(?:```.*|sep=.)?$/;

/** A cell's text without the quotes and empty cells that a spreadsheet puts round it. */
function unpadded(text: string): string {
  const cell = text.replace(/^[\s,;]+|[\s,;]+$/g, '');
  return /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

function allowanceOf(text: string): number {
  const count = /^(\d+)(?:[.,]0+)?(?: swaps?)?$/i.exec(text.replace(/^[\s",;]+|[\s",;]+$/g, ''));
  const swaps = count ? Number(count[1]) : NaN;
  checkAllowance(swaps);
  return swaps;
}

function designOf(board: string, title?: string | null, swaps?: string | null): Design {
  const name = [...(title ?? '').trim()].slice(0, MAX_TITLE).join('');
  return {
    ...(name && { title: name }),
    board: formatBoard(parseBoard(board)),
    ...(swaps?.trim() && { swaps: allowanceOf(swaps) }),
  };
}

function readLink(lines: readonly string[]): Design | undefined {
  const text = lines.filter((line) => !TITLE_LINE.test(line)).join('\n');
  const query = /\?((?:[^\s#?]*&(?:amp;)?)?board=[^\s#<>"]*)/.exec(text)?.[1];
  if (query === undefined) return undefined;
  const fields = new URLSearchParams(query.replaceAll('&amp;', '&'));
  // A link in a sentence drags its full stop or bracket along.
  return designOf(
    fields.get('board') ?? '',
    fields.get('title'),
    fields.get('swaps')?.replace(/[.,)!]+$/, ''),
  );
}

/** What the command prints and the hall serves, or an array of rows. */
function readJson(lines: readonly string[]): Design | undefined {
  const text = lines.filter((line) => !COMMENT.test(line)).join('\n');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    if (/^\s*\{\s*"\w+"\s*:/.test(text))
      throw new InputError('This looks like JSON, but it is not valid JSON.');
    return undefined;
  }
  if (typeof value !== 'object' || value === null) return undefined;
  const { board = value, title, swaps } = value as Record<string, unknown>;
  const rows: unknown = typeof board === 'string' ? [board] : board;
  if (!Array.isArray(rows)) throw new InputError('This JSON has no "board".');
  const cellOf = (cell: unknown): string =>
    typeof cell === 'string' && cell !== '' ? cell : cell ? '?' : '.';
  return designOf(
    rows.map((row: unknown) => (Array.isArray(row) ? row.map(cellOf).join('') : cellOf(row))).join('-'),
    typeof title === 'string' ? title : undefined,
    typeof swaps === 'number' || typeof swaps === 'string' ? String(swaps) : undefined,
  );
}

function readLines(lines: readonly string[]): Design {
  let title: string | undefined;
  let swaps: string | undefined;
  const comments: string[] = [];
  const rest: string[] = [];
  for (const line of lines) {
    const named = TITLE_LINE.exec(line);
    const allowed = SWAPS_LINE.exec(line) ?? COUNT_LINE.exec(line);
    if (named) title ??= line.startsWith('Title: ') ? named[1] : unpadded(named[1]);
    else if (allowed) swaps ??= allowed[1];
    else if (COMMENT.test(line)) comments.push(line.replace(COMMENT, ''));
    else rest.push(line.replace(BOARD_LABEL, ''));
  }
  const { headings, rows } = findRows(rest);
  const heading = [...headings, ...comments]
    .map(unpadded)
    .find((text) => /\p{L}\S*\p{L}/u.test(text.replace(/[,;|]/g, ' ')));
  return designOf(rows.join('-'), title ?? heading, swaps);
}

/**
 * Reads a design as people save, type or paste it: board text, a row a line, spreadsheet cells, JSON or a
 * Parlour link. Throws an `InputError` naming the cause. The board keeps its size, and may have faults.
 */
export function readDesign(input: string): Design {
  checkInputSize(input.length);
  const lines = cleanText(input)
    .split('\n')
    .filter((line) => !NOISE.test(line.trim()));
  if (lines.length === 0) throw new InputError('There is nothing to read.');
  if (lines.length > MAX_LINES || lines.some((line) => line.length > MAX_LINE_LENGTH)) {
    throw new InputError(
      `This is too long for a design: the limit is ${MAX_LINES} lines of ${MAX_LINE_LENGTH} characters.`,
    );
  }
  return readJson(lines) ?? readLink(lines) ?? readLines(lines);
}
