import { MIN_SIZE } from '../board.ts';
import { isMarkOrBlank } from './marks.ts';
import { squareOf, type Table } from './table.ts';

/** An element of a page, or an object in a list, that may stand for one cell. */
interface Item {
  /** Tells a board's cells from other coloured things on the page. */
  kind: string;
  fields: [name: string, value: string][];
  /** Counts the table rows or inner lists that have begun before it. */
  line: number;
}

const TAG = /<([a-z][\w-]{0,30})(\s[^<>"]*(?:"[^"<]*"[^<>"]*)*)?>([^<]*)/gi;
const ATTRIBUTE = /\s([\w-]{1,40})=(?:"([^"]*)"|'([^']*)'|(\S+))/g;
const OBJECT = /\{([^{}]*)\}([^{]*)/g;
const PROPERTY = /(\w{1,40})["']? ?: *("[^"]*"|'[^']*'|\[[^[\]]*\]|[^,\s]+)/g;

const REGION = /colou?r|region|area|group|zone|background|^bg|^fill$|^text$/i;
const ROW = /^(?:data-|aria-)?(?:r|row|y)(?:-?index)?$/i;
const COLUMN = /^(?:data-|aria-)?(?:c|col|column|x)(?:-?index)?$/i;
const INDEX = /^(?:data-)?(?:cell-)?(?:idx|index)$/i;

/** Attributes that hold several facts, and the way to a name and a value for each. */
const WITHIN: Record<string, RegExp | undefined> = {
  class: /(?:^|\s)([\w-]{0,20}?(?:colou?r|region|area|group|zone)|bg)[-_]?(\S+)/gi,
  style: /(?:^|;)\s*(background(?:-color)?|--[\w-]{1,30}) ?: *([^;]+)/gi,
  'aria-label': /\b(colou?r|region|row|column) ([^,]+)/gi,
};

const pairsIn = (text: string, pattern: RegExp): Item['fields'] =>
  Array.from(text.matchAll(pattern), ([, name, ...values]) => [name, values.join('').trim()]);

/** Excel gives a cell's fill in a style sheet, by its class. */
const FILL_BY_CLASS = /\.([\w-]{1,30})\s*\{[^{}]{0,600}?\bbackground(?:-color)? ?: *([^;}]{1,40})/g;
const SHEET_CELL = /<td\b[^<>]*>((?:[^<]|<(?!\/?t[dr]\b)){0,300})/gi;

/** What each cell of a page's table holds, if that is only marks. */
export function signsInCells(html: string): string[] {
  const signs = Array.from(html.matchAll(SHEET_CELL), ([, inner]) =>
    inner.replace(/<[^<>]*>|&nbsp;|\s/g, ''),
  );
  return signs.every(isMarkOrBlank) ? signs : [];
}

function elementsIn(html: string): Item[] {
  const fills = new Map(pairsIn(html, FILL_BY_CLASS));
  let line = 0;
  return Array.from(html.matchAll(TAG), ([, name, attributes = '', text]) => {
    const tag = name.toLowerCase();
    if (tag === 'tr') line++;
    const pairs = pairsIn(attributes, ATTRIBUTE);
    const fields = pairs.flatMap(([key, value]): Item['fields'] => {
      const pattern = Object.hasOwn(WITHIN, key) && WITHIN[key];
      if (!pattern) return [[key, value]];
      return pairsIn(value, pattern).map(([inner, part]) => [
        REGION.test(inner) ? `${inner} in ${key}` : inner,
        part,
      ]);
    });
    if (tag === 'td' && text.trim()) fields.push(['text', text.trim()]);
    const firstClass = pairs.find(([key]) => key === 'class')?.[1].split(' ')[0];
    const fill = tag === 'td' && fills.get(firstClass ?? '');
    if (fill) fields.push(['fill', fill]);
    return { kind: `${tag}.${firstClass}`, fields, line };
  });
}

function objectsIn(text: string): Item[] {
  let lines = 0;
  return Array.from(text.matchAll(OBJECT), ([, body, after]) => ({
    kind: '',
    fields: pairsIn(body, PROPERTY).map(([name, value]) => [name, value.replace(/["']/g, '')]),
    line: after.includes(']') ? lines++ : lines,
  }));
}

const numberIn = ({ fields }: Item, name: RegExp): number =>
  parseFloat(fields.find(([key]) => name.test(key))?.[1] ?? '');

const inOrder = (numbers: number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);

/** Cells go where they say that they are, or else in the order written. */
function tableOf(cells: { item: Item; label: string }[]): Table {
  const [rows, columns, indices] = [ROW, COLUMN, INDEX].map((name) =>
    cells.map(({ item }) => numberIn(item, name)),
  );
  if (![...rows, ...columns].some(Number.isNaN)) {
    const [down, across] = [inOrder(rows), inOrder(columns)];
    const labels = new Map(cells.map(({ label }, at) => [`${rows[at]} ${columns[at]}`, label]));
    if (labels.size < cells.length || down.length * across.length > 2 * cells.length) return [];
    return down.map((row) => across.map((column) => labels.get(`${row} ${column}`) ?? ''));
  }
  const lines = inOrder(cells.map(({ item }) => item.line));
  if (lines.length >= MIN_SIZE) {
    return lines.map((line) => cells.filter(({ item }) => item.line === line).map(({ label }) => label));
  }
  const order = [...cells.keys()].sort((a, b) => indices[a] - indices[b] || 0);
  return squareOf(order.map((at) => cells[at].label));
}

/** Enough for a board that is too large to be named as such. */
const MAX_CELLS = 2500;

export const isHtml = (text: string): boolean => /<(?:div|td|button|span|rect|li|html)[\s>]/i.test(text);

/** Every table written a cell at a time: as a page's elements, or as objects with a colour or a region. */
export function tablesInCells(text: string): Table[] {
  const groups = new Map<string, { item: Item; label: string }[]>();
  for (const item of isHtml(text) ? elementsIn(text) : objectsIn(text)) {
    for (const [name, label] of new Map(item.fields)) {
      if (!REGION.test(name)) continue;
      for (const key of [name, `${name} of ${item.kind}`]) {
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key)?.push({ item, label });
      }
    }
  }
  return [...groups.values()]
    .filter(({ length }) => length > 2 * MIN_SIZE && length <= MAX_CELLS)
    .map(tableOf);
}
