import { checkInputSize, cleanText, legible } from '@parlour/play';
import { fault, MAX_VANES, POSITIONS, type Board } from './level.ts';

const BOARD_FIELDS = ['start', 'links', 'pinned', 'target'];
/** The rest of a whole `Level`. None of it changes the board. */
const LEVEL_FIELDS = ['id', 'name', 'title', 'lesson', 'difficulty', 'solution', 'unproved', 'par'];
/** A line that the command prints under `--json`. */
const ANSWER_FIELDS = ['board', 'turns', 'shortest', 'ms'];

/** A JSON string, even one that never ends, with the colon that makes it a field's name. */
const STRINGS = /("(?:[^"\\]|\\.)*"?)(\s*:)?/g;

/** Chat adds fences, word processors curl quotes, and people leave comments and a last comma. */
const tidied = (text: string): string =>
  cleanText(text)
    .replace(/^[ \t]*(```\w*|\/\/.*)/gm, '')
    .replace(/[“”]/g, '"')
    .replace(/,(?=\s*[\]}])/g, '')
    .trim();

function parseJson(json: string): unknown {
  if (json === '') throw fault({ code: 'empty' });
  try {
    return JSON.parse(json);
  } catch {
    if (!/^\{./s.test(json)) throw fault({ code: 'not-object' });
    throw fault({ code: json.replace(STRINGS, '').includes('}') ? 'not-json' : 'cut-off' });
  }
}

const plainName = (name: string): string => name.trim().toLowerCase();

/** The fields of a text, however their names are capitalised. None may be dropped unread. */
function fieldsOf(text: string): Record<string, unknown> {
  const json = tidied(text);
  const value = parseJson(json);
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw fault({ code: 'not-object' });
  const fields = Object.fromEntries(Object.entries(value).map(([name, held]) => [plainName(name), held]));
  const known =
    'board' in fields && !('start' in fields) ? ANSWER_FIELDS : [...BOARD_FIELDS, ...LEVEL_FIELDS];
  const stray = Object.keys(value).find((name) => !known.includes(plainName(name)));
  if (stray !== undefined)
    throw fault({
      code: known === ANSWER_FIELDS ? 'beside-board' : 'stray-field',
      field: stray.slice(0, 30),
    });
  // JSON.parse keeps only the last of two fields with one name.
  const names = [...json.matchAll(STRINGS)].flatMap(([, name, colon]) =>
    colon ? plainName(JSON.parse(name)) : [],
  );
  const twice = known.find((name) => names.indexOf(name) < names.lastIndexOf(name));
  if (twice) throw fault({ code: 'field-twice', field: twice });
  return fields;
}

/** Reads a board, a whole level, or a line that the command printed. Throws an `InputError` naming the fault. */
export function parseBoard(text: string): Board {
  checkInputSize(text.length);
  const fields = fieldsOf(text);
  if (!('board' in fields)) return checkBoard(fields);
  if (typeof fields.board !== 'string') throw fault({ code: 'board-not-text' });
  return parseBoard(fields.board);
}

const MAX_TITLE = 60;

export const titleIn = (query: string): string | undefined =>
  [...legible(new URLSearchParams(query).get('title') ?? '')].slice(0, MAX_TITLE).join('') || undefined;

export function formatBoard({ start, links, pinned, target }: Board): string {
  return JSON.stringify({ start, links, pinned, target });
}

/** The board among these fields. Throws an `InputError` that names the one at fault. */
export function checkBoard(fields: Record<string, unknown>): Board {
  function listAt(field: string, value: unknown): unknown[] {
    if (Array.isArray(value)) return value;
    throw fault({ code: 'wrong-value', field, expected: { kind: 'list' }, value });
  }
  function wholeAt(field: string, value: unknown, kind: 'direction' | 'vane', limit: number): number {
    if (Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit) return Number(value);
    throw fault({ code: 'wrong-value', field, expected: { kind, most: limit - 1 }, value });
  }
  function vanesAt(field: string, value: unknown): number[] {
    const vanes = listAt(field, value).map((vane, at) => wholeAt(`${field}[${at}]`, vane, 'vane', count));
    const vane = vanes.find((each, at) => vanes.indexOf(each) < at);
    if (vane !== undefined) throw fault({ code: 'vane-twice', field, vane });
    return vanes;
  }

  const start = listAt('start', fields.start).map((way, at) =>
    wholeAt(`start[${at}]`, way, 'direction', POSITIONS),
  );
  const count = start.length;
  if (count === 0) throw fault({ code: 'no-vanes' });
  if (count > MAX_VANES) throw fault({ code: 'too-many-vanes', count, limit: MAX_VANES });
  const links = listAt('links', fields.links).map((linked, vane) => vanesAt(`links[${vane}]`, linked));
  if (links.length !== count) throw fault({ code: 'link-count', count: links.length, limit: count });
  const vane = links.findIndex((linked, own) => linked.includes(own));
  if (vane >= 0) throw fault({ code: 'self-link', field: `links[${vane}]`, vane });
  const pinned = vanesAt('pinned', fields.pinned ?? []);
  return { start, links, pinned, target: wholeAt('target', fields.target, 'direction', POSITIONS) };
}
