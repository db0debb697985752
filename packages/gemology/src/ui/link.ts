import { TABLES } from '../content/index.ts';
import type { Table } from '../ecs/history.ts';
import {
  checkAllowance,
  checkPlayable,
  formatBoard,
  gemsOf,
  MAX_TITLE,
  parseBoard,
  readDesign,
  type Board,
} from '../rules/index.ts';

/** Board text is read exactly, so that a slip is named by its place. Anything else is read as a pasted design. */
function boardIn(text: string): Board {
  return parseBoard(/^[\p{L}\d.-]*$/u.test(text) ? text : readDesign(text).board);
}

/** The table that a link describes. Without `swaps` it allows a named table's own, or else one for each gem. */
export function tableOfLink(params: URLSearchParams): Table {
  const board = boardIn(params.get('board') ?? '');
  checkPlayable(board);
  const text = formatBoard(board);
  const named = TABLES.find((table) => table.board === text);
  const asked = params.get('swaps')?.trim();
  const swaps = asked ? Number(asked) : (named?.swaps ?? gemsOf(board).length);
  checkAllowance(swaps);
  const title = [...(params.get('title')?.trim() ?? '')].slice(0, MAX_TITLE).join('');
  if (named?.swaps === swaps && !params.has('design')) return named;
  return { name: title || 'A shared table', board: text, swaps };
}
