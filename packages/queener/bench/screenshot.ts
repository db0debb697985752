import { LEVELS } from '../src/content/levels.ts';
import { parseBoard } from '../src/rules/board.ts';
import { asPng, drawBoard } from '../src/rules/testing/pictures.ts';

/** The largest level, as a phone's screen of 1170×2532 pixels would show it. */
export function phoneScreenshot(): { png: Uint8Array; side: number } {
  const [largest] = LEVELS.toSorted((a, b) => b.board.length - a.board.length);
  const board = parseBoard(largest.board);
  const look = { width: 1170, height: 2532, left: 60, top: 500, cell: 1050 / board.size, thin: 2, heavy: 7 };
  return { png: asPng(drawBoard(board, look)), side: board.size };
}
