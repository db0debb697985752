import { checkInputSize, cleanText } from '@parlour/play';
import * as v from 'valibot';
import type { Content } from './content.ts';
import { contentFault, fault, type Fault, type FieldCode } from './placement.ts';
import { shapeOf } from './scenario-shape.ts';

/** A string, even one that never ends; or what chats and people add between strings: a fence, a comment, a last comma. */
const PIECES = /("(?:[^"\\]|\\.)*"?)(\s*:)?|```\w*|\/\/.*|,(?=\s*[\]}])/g;

const namesIn = (json: string): string[] =>
  [...json.matchAll(PIECES)].flatMap(([, name, colon]) => (colon ? JSON.parse(name) : [])).sort();

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const isCut = text.startsWith('{') && text.split('{').length > text.split('}').length;
    throw fault({ code: isCut ? 'cut-off' : 'not-json' });
  }
}

function faultOf(issue: v.BaseIssue<unknown>): Fault {
  const { type, expected, message, requirement, input } = issue;
  const path = v.getDotPath(issue) ?? '';
  if (type === 'strict_object') return { code: expected === 'never' ? 'stray-field' : 'wrong-field', path };
  if (message === 'reserved-name') return { code: message, path, given: input as string };
  return { code: message as FieldCode, path, ...(typeof requirement === 'number' && { limit: requirement }) };
}

const repeatIn = (names: string[]): string | undefined => names.find((name, at) => names.indexOf(name) < at);

/** Reads the JSON of a scenario, from a link or a file. Whatever it gives can be played, saved and reopened. */
export function readScenario(text: string): Content {
  checkInputSize(text.length);
  const json = cleanText(text).replace(PIECES, '$1$2').trim();
  if (!json) throw fault({ code: 'empty' });
  const read = v.safeParse(shapeOf(true), parseJson(json), { abortEarly: true });
  if (!read.success) throw fault(faultOf(read.issues[0]));
  const { goods, kinds } = read.output;
  // JSON.parse keeps only the last of two fields with one name.
  const kept = namesIn(JSON.stringify(read.output));
  const repeat =
    namesIn(json).find((name, at) => name !== kept[at]) ??
    repeatIn(goods) ??
    repeatIn(kinds.map(({ name }) => name));
  if (repeat !== undefined) throw fault({ code: 'listed-twice', name: repeat });
  const found = contentFault(read.output);
  if (found) throw fault(found);
  return read.output;
}
