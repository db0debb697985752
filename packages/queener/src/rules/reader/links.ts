import { InputError } from '@parlour/play';
import { parseBoard, type Board } from '../board.ts';
import { readPuzzLink } from './puzz-link.ts';

/** Mail and chat programs escape parts of an address. Nothing in a board needs more than ASCII. */
const unescaped = (text: string): string =>
  text.replace(/%([2-7][0-9a-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** The board in a Parlour link or a puzz.link address, or null if the text holds neither. */
export function boardInLink(text: string): Board | null {
  const plain = unescaped(text);
  const starBattle = /\bstarbattle(?:_edit|_play)?\/(\S*)/.exec(plain);
  if (starBattle) return readPuzzLink(starBattle[1]);

  const otherGame =
    /\/(gemology|weathervane)\/?\?/.exec(plain) ?? /\/p(?:\.html)?\?([a-z]{1,20})\/\d/.exec(plain);
  if (otherGame) throw new InputError(`The link is to a ${otherGame[1]} puzzle, not a Queener board.`);

  const parlour = /(?:^|[?&#;])board=([\w-]+)/.exec(plain);
  if (parlour) return parseBoard(parlour[1]);
  if (/^https?:\S*$/.test(plain)) throw new InputError('The link holds no board: it has no "board=" part.');
  return null;
}
