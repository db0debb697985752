import { TABLES } from '../content/index.ts';
import type { Table } from '../ecs/history.ts';
import {
  checkAllowance,
  checkPlayable,
  formatBoard,
  gemsOf,
  parseBoard,
  type Board,
} from '../rules/index.ts';
import { seatingOf } from './saves.ts';

/** Board text is read exactly, so that a slip is named by its place. Anything else is read as a pasted design. */
async function boardIn(text: string): Promise<Board> {
  if (/^[\p{L}\d.-]*$/u.test(text)) return parseBoard(text);
  const { readDesign } = await import('../rules/text/design.ts');
  return parseBoard(readDesign(text).board);
}

/** What a link says of its table, beside the table itself. Nothing, if there is no link. */
export function labelsOf(params: URLSearchParams): Pick<Table, 'name' | 'design'> {
  if (!params.has('board') || params.has('daily')) return {};
  const name = /^.{1,60}/u.exec(params.get('title')?.trim() ?? '')?.[0];
  return { ...(name && { name }), design: params.get('design') || undefined };
}

/** With its id in the hall, whoever clears a design from this link may judge it. */
export function queryOf({
  board,
  swaps,
  name,
  design,
}: Partial<Table> & { board: string }): Record<string, string> {
  return {
    board,
    ...(swaps && { swaps: String(swaps) }),
    ...(name && { title: name }),
    ...(design && { design }),
  };
}

/** The table that a link describes. Without `swaps`, it allows one for each gem. */
export async function tableOfLink(params: URLSearchParams): Promise<Table> {
  const board = await boardIn(params.get('board') ?? '');
  checkPlayable(board);
  const swaps = Number(params.get('swaps')?.trim() || gemsOf(board).length);
  checkAllowance(swaps);
  const table = { board: formatBoard(board), swaps, ...labelsOf(params) };
  const seating = seatingOf(table);
  return TABLES.find((named) => seatingOf(named) === seating) ?? table;
}
