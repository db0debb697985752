import { checkInputSize, cleanWords, inputError, isDamaged, readingsOf } from '@parlour/play';
import { formatBoard, parseBoard } from '../board.ts';
import { checkAllowance, checkPlayable, fault } from '../faults.ts';
import { sizeOf, type Table } from '../puzzle.ts';
import { ALLOWANCE_NAME, boardOfLink, checkQuery, cleanTitle, labelsOf } from './query.ts';
import { findRows } from './rows.ts';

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
  const name = cleanWords(title ?? '')
    .replace(/\s+/g, ' ')
    .trim();
  const heading = [name && `Title: ${name}`, swaps && `Swaps: ${swaps}`].filter(Boolean);
  return `${[...heading, ...board.split('-')].join('\n')}\n`;
}

const TITLE_LINE = /^\W*(?:title|name)"?\s*[:=,;\t]\s*(.*)$/i;
const SWAPS_LINE = /^\W*(?:swaps?|allowance|moves)(?: allowed)?(?:"?\s*[:=,;\t]|\s(?=\s*\d))(.*)$/i;
const COUNT_LINE = /^\W*(\d+) (?:swaps?|moves?)\W*$/i;
const BOARD_LABEL = /^\W*board"?\s*[:=]/i;
/** A line such as `#OO#` is a row with a slip in it. */
const COMMENT = /^(?!\s*[#.]+[DEOQRST][#.DEOQRST]*\s*$)\s*(?:#+|\/\/)\s*/;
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

/** Every title and allowance that some text gives. */
interface Labels {
  titles: string[];
  allowances: string[];
}

function only<Value extends string | number>(
  values: Value[],
  code: 'two-titles' | 'two-allowances',
): Value | undefined {
  const [first, second] = new Set(values);
  if (second === undefined) return first;
  throw fault({ code, first, second });
}

function designOf(board: string, { titles, allowances }: Labels): Design {
  const title = only(titles.map(cleanTitle).filter(Boolean), 'two-titles');
  const swaps = only(allowances.filter((text) => text.trim()).map(allowanceOf), 'two-allowances');
  return { ...(title && { title }), board: formatBoard(parseBoard(board)), ...(swaps && { swaps }) };
}

/** Parts the lines that give a title or an allowance from the rest. */
function labelsIn(lines: readonly string[]): Labels & { rest: string[] } {
  const found: Labels & { rest: string[] } = { titles: [], allowances: [], rest: [] };
  for (const line of lines) {
    const named = TITLE_LINE.exec(line);
    const allowed = SWAPS_LINE.exec(line) ?? COUNT_LINE.exec(line);
    if (named) found.titles.push(line.startsWith('Title: ') ? named[1] : unpadded(named[1]));
    else if (allowed) found.allowances.push(allowed[1]);
    else found.rest.push(line);
  }
  return found;
}

/** A link's query without a sentence's marks. A board keeps the full stops that its last row needs. */
function queryIn(link: string): string {
  const readings = readingsOf(link);
  if (isDamaged(readings[0])) throw inputError({ code: 'damaged-link' });
  const isEven = (params: URLSearchParams): boolean =>
    new Set((params.get('board') ?? '').split('-').map((row) => row.length)).size === 1;
  return String(readings.find(isEven) ?? readings[0]);
}

function readLink(lines: readonly string[]): Design | undefined {
  const { titles, allowances, rest } = labelsIn(lines);
  const found = rest
    .join('\n')
    .matchAll(/\?((?:check|(?:[^\s#?]*&(?:amp(?:;|%3B))*)?board)(?:=|%3D)[^\s#<>"\]]*)/g);
  const queries = new Set([...found].map(([, query]) => queryIn(query)));
  if (queries.size === 0) return undefined;
  if (queries.size > 1) throw fault({ code: 'several-links', count: queries.size });
  const params = new URLSearchParams([...queries][0]);
  checkQuery(params);
  return designOf(boardOfLink(params), {
    titles: [...params.getAll('title'), ...titles],
    allowances: [...params.getAll('swaps'), ...allowances],
  });
}

/** What the command prints or the hall serves beside a design. None of it changes the table. */
const REMARKS =
  /^(?:status|shortest|ms|solution|difficulty|seed|teaches|id|designer\w*|score|judgments|opened\w*)$/i;

function readFields(fields: object): Labels & { board: unknown } {
  const entries = Object.entries(fields).filter(([name, value]) => value !== null && !REMARKS.test(name));
  const boards = entries.filter(([name]) => /^board$/i.test(name));
  if (boards.length !== 1)
    throw fault({ code: boards.length > 0 ? 'several-board-fields' : 'no-board-field' });
  const labels: Labels = { titles: [], allowances: [] };
  for (const [name, value] of entries.filter((entry) => entry !== boards[0])) {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    if (/^(?:title|name)$/i.test(name)) labels.titles.push(text);
    else if (!ALLOWANCE_NAME.test(name)) throw fault({ code: 'stray-field', name });
    // The command prints its solution under "swaps".
    else if (!(Array.isArray(value) && value.every(Array.isArray))) labels.allowances.push(text);
  }
  return { ...labels, board: boards[0][1] };
}

/** What the command prints and the hall serves, or an array of rows. */
function readJson(lines: readonly string[]): Design | undefined {
  const text = lines.filter((line) => !COMMENT.test(line)).join('\n');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    if (/^\s*\{\s*"\w+"\s*:/.test(text)) throw fault({ code: 'not-json' });
    return undefined;
  }
  if (typeof value !== 'object' || value === null) return undefined;
  // JSON.parse keeps only the last of two fields with one name.
  const twice = /[{,]\s*"(board|swaps|title)"\s*:[^]*,\s*"\1"\s*:/.exec(text);
  if (twice && !Array.isArray(value)) throw fault({ code: 'field-twice', name: twice[1] });
  const { board, ...labels } = readFields(Array.isArray(value) ? { board: value } : value);
  const rows: unknown = typeof board === 'string' ? [board] : board;
  if (!Array.isArray(rows)) throw fault({ code: 'no-board-field' });
  const cellOf = (cell: unknown): string =>
    typeof cell === 'string' && cell !== '' ? cell : cell ? '?' : '.';
  return designOf(
    rows.map((row: unknown) => (Array.isArray(row) ? row.map(cellOf).join('') : cellOf(row))).join('-'),
    labels,
  );
}

function readLines(lines: readonly string[]): Design {
  const { titles, allowances, rest } = labelsIn(lines);
  const comments = rest.filter((line) => COMMENT.test(line)).map((line) => line.replace(COMMENT, ''));
  const { headings, rows } = findRows(
    rest.filter((line) => !COMMENT.test(line)).map((line) => line.replace(BOARD_LABEL, '')),
  );
  const heading = [...headings, ...comments]
    .map(unpadded)
    .find((text) => /\p{L}\S*\p{L}/u.test(text.replace(/[,;|]/g, ' ')));
  return designOf(rows.join('-'), { titles: titles.length > 0 ? titles : [heading ?? ''], allowances });
}

/**
 * Reads a design as people save, type or paste it: board text, a row a line, spreadsheet cells, JSON or a
 * Parlour link. Throws an `InputError` naming the cause. The board keeps its size, and may have faults.
 */
export function readDesign(input: string): Design {
  checkInputSize(input.length);
  const lines = cleanWords(input)
    .split('\n')
    .filter((line) => !NOISE.test(line.trim()));
  if (lines.length === 0) throw fault({ code: 'nothing-to-read' });
  if (lines.length > MAX_LINES || lines.some((line) => line.length > MAX_LINE_LENGTH))
    throw fault({ code: 'too-long', lines: MAX_LINES, length: MAX_LINE_LENGTH });
  return readJson(lines) ?? readLink(lines) ?? readLines(lines);
}

/** The table that a link describes. Without `swaps`, it allows one for each gem. */
export function tableOfLink(params: URLSearchParams): Table {
  checkQuery(params);
  const text = params.get('board') ?? '';
  if (/^[\w.-]*…$/.test(text) || params.get('swaps')?.endsWith('…'))
    throw inputError({ code: 'damaged-link' });
  // Board text is read exactly, so that a slip is named by its place.
  const design: Design = /^[\p{L}\d.-]*$/u.test(text) ? { board: boardOfLink(params) } : readDesign(text);
  checkPlayable(parseBoard(design.board));
  const swaps = Number(params.get('swaps')?.trim() || design.swaps || sizeOf(design));
  checkAllowance(swaps);
  return { ...design, swaps, ...labelsOf(params) };
}
