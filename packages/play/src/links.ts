// Links as they really arrive: chats and mail cut them, escape them and stick a sentence's marks to them.
import { queryOf } from './game.ts';
import { checkInputSize, inputError } from './input.ts';
import { fingerprint } from './random.ts';

type Pair = [name: string, value: string];

/** The most characters that are taken off a link's end. */
const MOST_STUCK = 64;

/** How many parameters follow, and a digest of them. */
const checkOf = (pairs: Pair[]): string =>
  pairs.length.toString(36) + fingerprint(JSON.stringify(pairs)).slice(0, 6);

/** The query of a link to be sent. A board's begins with its check, where no cut can take that away. */
export function linkQuery(fields: Record<string, string>): string {
  const check = 'board' in fields && { check: checkOf([...new URLSearchParams(queryOf(fields))]) };
  // A chat would leave a last mark out of the link.
  return queryOf({ ...check, ...fields }).replace(
    /[-._*]$/,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** Undoes a page's `&amp;`, and the escaping of a whole query as if it were one value. */
function unescaped(search: string): string {
  const plain = search.replace(/^\?/, '').replace(/&(amp(;|%3B))+/gi, '&');
  const [first, ...rest] = plain.split('&');
  if (!/^\w+%(25){0,2}3D/i.test(first)) return plain;
  const inner = new URLSearchParams(`=${first.replace(/=$/, '').replaceAll('+', '%2B')}`).get('');
  return unescaped([inner, ...rest].join('&'));
}

/** The parameters as they were sent, and any that were added after them. Nothing, if the check fails. */
function asSent(params: URLSearchParams, check: string): URLSearchParams | undefined {
  const pairs = [...params];
  const added = pairs.splice(0, pairs.findIndex(([name]) => name === 'check') + 1).slice(0, -1);
  added.push(...pairs.splice(parseInt(check[0], 36)));
  const [name, value] = pairs.pop() ?? ['', ''];
  for (let end = value.length; end >= Math.max(0, value.length - MOST_STUCK); end--) {
    const sent: Pair[] = [...pairs, [name, value.slice(0, end)]];
    if (checkOf(sent) === check) return new URLSearchParams([...sent, ...added]);
  }
  return undefined;
}

/** A sentence's marks, and those that a browser escapes: quotes, angle brackets, dashes and CJK stops. */
const MARK = /(?:[.,;:!?)\]*"'>…’”»。]|%2[027]|%3E|%C2%BB|%E2%80%[9A]\w|%E3%80%[89]\w|%EF%BC%8\w)$/i;
/** People's own words may end in any mark that can be escaped. */
const ENDS_IN_WORDS = /(?:^|&)(?:title|author|seed)=[^&]*$/;
/** These do not show where they end, so an ellipsis after one may stand for the rest of it. */
const ENDS_OPEN = /=\d+$|(?:^|&)board=[\w.-]*$/;

/** For a link with no check. Only a board can itself end in a full stop. */
function guessesAt(link: string): string[] {
  const mark = ENDS_IN_WORDS.test(link) ? /[.,;:!?)]$/ : MARK;
  let query = link;
  for (let taken = 0; taken < MOST_STUCK && mark.test(query.slice(-9)); taken++)
    query = query.slice(0, -9) + query.slice(-9).replace(mark, '');
  const marks = link.slice(query.length);
  const isBoard = /(?:^|&)board=[^&]*$/.test(query);
  const trailsOff = /…|%E2%80%A6/i.test(marks) || (!isBoard && marks.startsWith('...'));
  if (trailsOff && ENDS_OPEN.test(query)) return [`${query}…`];
  const stops = isBoard ? marks.search(/[^.]|$/) : 0;
  return Array.from({ length: stops + 1 }, (_, dropped) => query + '.'.repeat(stops - dropped));
}

/** The ways to read a query, the likeliest first. One whose check holds has only one, without the `check`. */
export function readingsOf(search: string): URLSearchParams[] {
  const link = unescaped(search);
  const params = new URLSearchParams(link);
  const check = params.get('check');
  if (check !== null) return [asSent(params, check) ?? params];
  return guessesAt(link).map((query) => new URLSearchParams(query));
}

/** Whether a reading failed its check, or was cut within its first word. */
export function isDamaged(reading: URLSearchParams): boolean {
  const [first] = reading.keys();
  const isStub = ['check', 'board', 'daily', 'level'].some(
    (name) => name !== first && name.startsWith(first),
  );
  return reading.has('check') || (isStub && first !== '');
}

/** Opens the first reading of a link that can be opened, or fails as the likeliest did. */
export async function openLink<Setup>(
  search: string,
  open: (params: URLSearchParams) => Setup | Promise<Setup>,
): Promise<Setup> {
  checkInputSize(search.length);
  const failures: unknown[] = [];
  for (const params of readingsOf(search)) {
    if (isDamaged(params)) throw inputError({ code: 'damaged-link' });
    try {
      return await open(params);
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
}
