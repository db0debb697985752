import { checkInputSize, cleanText, InputError } from '@parlour/play';
import { MAX_VANES, POSITIONS, type Board } from './level.ts';

function fail(field: string, fault: string): never {
  throw new InputError(`${field} ${fault}.`);
}

function shown(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return value === undefined ? 'missing' : JSON.stringify(value).slice(0, 30);
}

function listAt(field: string, value: unknown): unknown[] {
  return Array.isArray(value) ? value : fail(field, `must be a list, but is ${shown(value)}`);
}

function wholeBelow(limit: number, field: string, value: unknown, meaning: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < limit) return value;
  return fail(field, `must be ${meaning} from 0 to ${limit - 1}, but is ${shown(value)}`);
}

function vanesAt(field: string, value: unknown, count: number): number[] {
  return listAt(field, value).map((entry, at, all) => {
    const vane = wholeBelow(count, `${field}[${at}]`, entry, 'a vane');
    return all.indexOf(vane) === at ? vane : fail(field, `repeats vane ${vane}`);
  });
}

/** Checks a board from outside. Throws an `InputError` that names the field at fault. */
export function checkBoard(value: unknown): Board {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    fail('A level', 'must be a JSON object with start, links and target');
  }
  const fields: Partial<Record<keyof Board, unknown>> = value;
  const directions = listAt('start', fields.start);
  const count = directions.length;
  if (count === 0) fail('start', 'has no vanes');
  if (count > MAX_VANES) fail('start', `has ${count} vanes; the most is ${MAX_VANES}`);
  const start = directions.map((direction, vane) =>
    wholeBelow(POSITIONS, `start[${vane}]`, direction, 'a direction'),
  );
  const lists = listAt('links', fields.links);
  if (lists.length !== count)
    fail('links', `must hold a list for each vane in start: ${count}, not ${lists.length}`);
  const links = lists.map((list, vane) => {
    const linked = vanesAt(`links[${vane}]`, list, count);
    return linked.includes(vane) ? fail(`links[${vane}]`, `links vane ${vane} to itself`) : linked;
  });
  const pinned = vanesAt('pinned', fields.pinned ?? [], count);
  return { start, links, pinned, target: wholeBelow(POSITIONS, 'target', fields.target, 'a direction') };
}

function parseJson(text: string): unknown {
  // Chat adds fences, word processors curl quotes, and people leave comments and a last comma.
  const tidied = cleanText(text)
    .replace(/^[ \t]*(```\w*|\/\/.*)/gm, '')
    .replace(/[“”]/g, '"')
    .replace(/,(?=\s*[\]}])/g, '');
  if (tidied.trim() === '') throw new InputError('The level is empty.');
  try {
    return JSON.parse(tidied);
  } catch (error) {
    throw new InputError(`The level is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}.`);
  }
}

export function parseBoard(text: string): Board {
  checkInputSize(text.length);
  return checkBoard(parseJson(text));
}

export function formatBoard({ start, links, pinned, target }: Board): string {
  return JSON.stringify({ start, links, pinned, target });
}
