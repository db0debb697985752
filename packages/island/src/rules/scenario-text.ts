import { checkInputSize, cleanText, InputError } from '@parlour/play';
import * as v from 'valibot';
import type { Content } from './content.ts';
import { contentFault } from './placement.ts';
import { storedScenario, typedScenario } from './scenario-shape.ts';

/** A string, even one that never ends; or what chats and people add between strings: a fence, a comment, a last comma. */
const PIECES = /("(?:[^"\\]|\\.)*"?)(\s*:)?|```\w*|\/\/.*|,(?=\s*[\]}])/g;

const namesIn = (json: string): string[] =>
  [...json.matchAll(PIECES)].flatMap(([, name, colon]) => (colon ? JSON.parse(name) : [])).sort();

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.startsWith('{')) throw new InputError('The scenario is not valid JSON.');
    throw new InputError(
      text.split('{').length > text.split('}').length
        ? 'The scenario stops part of the way through; it may have been cut short.'
        : `The scenario is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}.`,
    );
  }
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue) ?? 'description';
  if (issue.type !== 'strict_object') return `The scenario’s ${path} ${issue.message}.`;
  return issue.expected === 'never'
    ? `A scenario has no field ${path}.`
    : `The scenario’s ${path} is missing or wrong.`;
}

const repeatIn = (names: string[]): string | undefined => names.find((name, at) => names.indexOf(name) < at);

/** Reads the JSON of a scenario, from a link or a file. Whatever it gives can be played, saved and reopened. */
export function readScenario(text: string): Content {
  checkInputSize(text.length);
  const json = cleanText(text).replace(PIECES, '$1$2').trim();
  if (!json) throw new InputError('The scenario is empty.');
  const read = v.safeParse(typedScenario, parseJson(json), { abortEarly: true });
  if (!read.success) throw new InputError(describeIssue(read.issues[0]));
  const { goods, kinds } = read.output;
  // JSON.parse keeps only the last of two fields with one name.
  const kept = namesIn(JSON.stringify(read.output));
  const repeat =
    namesIn(json).find((name, at) => name !== kept[at]) ??
    repeatIn(goods) ??
    repeatIn(kinds.map(({ name }) => name));
  const fault = repeat === undefined ? contentFault(read.output) : `${repeat} is listed twice`;
  if (fault) throw new InputError(`In the scenario, ${fault}.`);
  return read.output;
}

/** A scenario's JSON with its fields in one order, so that equal scenarios have equal text. */
export const formatScenario = (content: Content): string => JSON.stringify(v.parse(storedScenario, content));
