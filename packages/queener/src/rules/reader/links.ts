import { InputError } from '@parlour/play';
import { parseBoard, type Board } from '../board.ts';
import { readPuzzLink } from './puzz-link.ts';

/** Mail and chat programs escape parts of an address. Nothing in a board needs more than ASCII. */
const unescaped = (text: string): string =>
  text.replace(/%([2-7][0-9a-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

const LINK = /\bstarbattle(?:_edit|_play)?\/([\w/:]*)|(?:^|[?&#;])board=([\w-]+)/g;

/** Two different links are enough to tell that there is more than one board. */
const MAX_LINKS = 2;

/** The boards in Parlour links and puzz.link addresses: none if the text holds neither. */
export function boardsInLinks(text: string): Board[] {
  const plain = unescaped(text);
  const otherGame =
    /\/(gemology|weathervane)\/?\?/.exec(plain) ??
    /\/p(?:\.html)?\?(?!starbattle)([a-z]{1,20})\/\d/.exec(plain);
  if (otherGame) throw new InputError(`The link is to a ${otherGame[1]} puzzle, not a Queener board.`);

  const links = new Map(Array.from(plain.matchAll(LINK), (match) => [match[0], match]));
  if (links.size === 0 && /^https?:\S*$/.test(plain))
    throw new InputError('The link holds no board: it has no "board=" part.');
  return [...links.values()]
    .slice(0, MAX_LINKS)
    .map(([, path, boardText]) => (boardText ? parseBoard(boardText) : readPuzzLink(path)));
}
