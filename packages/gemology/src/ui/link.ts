import type { Table } from '../ecs/history.ts';
import { formatBoard, gemsOf, parseBoard } from '../rules/board.ts';
import { checkAllowance, checkPlayable } from '../rules/faults.ts';
import { readDesign, type Design } from '../rules/text/design.ts';
import { checkQuery, cleanTitle, readBoardOf } from '../rules/text/query.ts';
import { seatingOf } from './saves.ts';

/** Board text is read exactly, so that a slip is named by its place. Anything else is read as a pasted design. */
function designIn(params: URLSearchParams): Design {
  const text = params.get('board') ?? '';
  if (/^[\p{L}\d.-]*$/u.test(text)) return { board: formatBoard(readBoardOf(params, parseBoard)) };
  return readDesign(text);
}

/** What a link says of its table, beside the table itself. Nothing, if there is no link. */
export function labelsOf(params: URLSearchParams): Pick<Table, 'name' | 'design'> {
  if (!params.has('board') || params.has('daily')) return {};
  const name = cleanTitle(params.get('title') ?? '');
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
  checkQuery(params);
  const design = designIn(params);
  const board = parseBoard(design.board);
  checkPlayable(board);
  const swaps = Number(params.get('swaps')?.trim() || design.swaps || gemsOf(board).length);
  checkAllowance(swaps);
  const table = { name: design.title, board: design.board, swaps, ...labelsOf(params) };
  const seating = seatingOf(table);
  const { TABLES } = await import('../content/tables.ts');
  return TABLES.find((named) => seatingOf(named) === seating) ?? table;
}
