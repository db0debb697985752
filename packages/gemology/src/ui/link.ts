import type { Table } from '../ecs/history.ts';
import {
  checkAllowance,
  checkPlayable,
  formatBoard,
  gemsOf,
  parseBoard,
  type Board,
} from '../rules/index.ts';

/** Board text is read exactly, so that a slip is named by its place. Anything else is read as a pasted design. */
async function boardIn(text: string): Promise<Board> {
  if (/^[\p{L}\d.-]*$/u.test(text)) return parseBoard(text);
  const { readDesign } = await import('../rules/text/design.ts');
  return parseBoard(readDesign(text).board);
}

/** The table that a link describes. Without `swaps`, it allows one for each gem. */
export async function tableOfLink(params: URLSearchParams): Promise<Table> {
  const board = await boardIn(params.get('board') ?? '');
  checkPlayable(board);
  const swaps = Number(params.get('swaps')?.trim() || gemsOf(board).length);
  checkAllowance(swaps);
  const [name] = /^.{1,60}/u.exec(params.get('title')?.trim() ?? '') ?? ['A shared table'];
  return { name, board: formatBoard(board), swaps };
}
