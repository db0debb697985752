import { checkInputSize, cleanText, decodeText } from '@parlour/play';
import { boardFromRows, type Board } from '../board.ts';
import { readPuzzLink } from './puzz-link.ts';

/** Reads a board as people write it, from text or a file's bytes. Throws an `InputError` naming what is wrong. */
export function readBoard(input: string | Uint8Array): Board {
  checkInputSize(input.length);
  const text = cleanText(typeof input === 'string' ? input : decodeText(input)).trim();
  const link = /\?starbattle\/(\S*)/.exec(text);
  return link ? readPuzzLink(link[1]) : boardFromRows(text.split(/[\s-]+/).map((row) => [...row]));
}
