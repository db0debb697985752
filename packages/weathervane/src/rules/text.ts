import { checkInputSize, cleanText, InputError, listOf } from '@parlour/play';
import type { Board } from './level.ts';
import { checkBoard } from './schema.ts';

const BOARD_FIELDS = ['start', 'links', 'pinned', 'target'];
/** The rest of a whole `Level`. None of it changes the board. */
const LEVEL_FIELDS = ['id', 'name', 'lesson', 'solution', 'unproved', 'par'];
/** A line that the command prints under `--json`. */
const ANSWER_FIELDS = ['board', 'turns', 'shortest', 'ms'];

/** A JSON string, even one that never ends, with the colon that makes it a field's name. */
const STRINGS = /("(?:[^"\\]|\\.)*"?)(\s*:)?/g;

const NOT_AN_OBJECT = 'A level must be a JSON object with start, links and target.';

/** Chat adds fences, word processors curl quotes, and people leave comments and a last comma. */
const tidied = (text: string): string =>
  cleanText(text)
    .replace(/^[ \t]*(```\w*|\/\/.*)/gm, '')
    .replace(/[“”]/g, '"')
    .replace(/,(?=\s*[\]}])/g, '')
    .trim();

function parseJson(json: string): unknown {
  if (json === '') throw new InputError('The level is empty.');
  try {
    return JSON.parse(json);
  } catch (error) {
    if (!/^\{./s.test(json)) throw new InputError(NOT_AN_OBJECT);
    if (!json.replace(STRINGS, '').includes('}'))
      throw new InputError('The level is cut off before its end. Copy the whole of it again.');
    throw new InputError(`The level is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}.`);
  }
}

const plainName = (name: string): string => name.trim().toLowerCase();

/** The fields of a text, however their names are capitalised. None may be dropped unread. */
function fieldsOf(text: string): Record<string, unknown> {
  const json = tidied(text);
  const value = parseJson(json);
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new InputError(NOT_AN_OBJECT);
  const fields = Object.fromEntries(Object.entries(value).map(([name, held]) => [plainName(name), held]));
  const known =
    'board' in fields && !('start' in fields) ? ANSWER_FIELDS : [...BOARD_FIELDS, ...LEVEL_FIELDS];
  const stray = Object.keys(value).find((name) => !known.includes(plainName(name)));
  if (stray !== undefined) {
    const name = JSON.stringify(stray.slice(0, 30));
    throw new InputError(
      known === ANSWER_FIELDS
        ? `${name} cannot stand beside board, which holds the whole level.`
        : `${name} is not a field of a level, which has ${listOf(BOARD_FIELDS)}.`,
    );
  }
  // JSON.parse keeps only the last of two fields with one name.
  const names = [...json.matchAll(STRINGS)].flatMap(([, name, colon]) =>
    colon ? plainName(JSON.parse(name)) : [],
  );
  const twice = known.find((name) => names.indexOf(name) < names.lastIndexOf(name));
  if (twice) throw new InputError(`${twice} is given twice.`);
  return fields;
}

/** Reads a board, a whole level, or a line that the command printed. Throws an `InputError` naming the fault. */
export function parseBoard(text: string): Board {
  checkInputSize(text.length);
  const fields = fieldsOf(text);
  if (!('board' in fields)) return checkBoard(fields);
  if (typeof fields.board !== 'string') throw new InputError('board must be a level’s text, in quotes.');
  return parseBoard(fields.board);
}

export function formatBoard({ start, links, pinned, target }: Board): string {
  return JSON.stringify({ start, links, pinned, target });
}
