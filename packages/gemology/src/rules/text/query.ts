import { isInputError, legible, type Fields } from '@parlour/play';
import { formatBoard, parseBoard, type BoardFault } from '../board.ts';
import { fault } from '../faults.ts';
import type { Table } from '../puzzle.ts';

export const MAX_TITLE = 60;

export const ALLOWANCE_NAME = /^(?:swaps?|allowance|moves)$/i;

export const cleanTitle = (text: string): string => [...legible(text)].slice(0, MAX_TITLE).join('');

/** With its id in the hall, whoever clears a design from this link may judge it. */
export const fieldsOf = ({ board, swaps, title, design }: Partial<Table> & { board: string }): Fields => ({
  board,
  ...(swaps && { swaps: String(swaps) }),
  ...(title && { title }),
  ...(design && { design }),
});

/** What a link says of its table, beside the table itself. Nothing, if there is no link. */
export function labelsOf(params: URLSearchParams): Pick<Table, 'title' | 'design'> {
  if (!params.has('board') || params.has('daily')) return {};
  const title = cleanTitle(params.get('title') ?? '');
  return { ...(title && { title }), design: params.get('design') || undefined };
}

/** Throws where going on would quietly give another table than the link meant. Other parameters are not ours. */
export function checkQuery(params: URLSearchParams): void {
  for (const [name, value] of params) {
    if (name && 'swaps'.startsWith(name) && value.trim() === '') throw fault({ code: 'cut-short' });
    if (name !== 'swaps' && ALLOWANCE_NAME.test(name)) throw fault({ code: 'misnamed-allowance', name });
  }
  for (const name of ['board', 'swaps']) {
    if (new Set(params.getAll(name)).size > 1) throw fault({ code: 'parameter-twice', name });
  }
}

/** A link's board text. If the link ends in the middle of the last row, the refusal says so. */
export function boardOfLink(params: URLSearchParams): string {
  const text = params.get('board') ?? '';
  try {
    return formatBoard(parseBoard(text));
  } catch (error) {
    const widths = text.split('-').map((row) => row.length);
    const isShort = widths.every((width, row) =>
      row < widths.length - 1 ? width === widths[0] : width < widths[0],
    );
    const isCut = isShort && [...params.keys()].at(-1) === 'board';
    throw isCut && isInputError(error)
      ? fault({ code: 'cut-short', cause: error.fact as BoardFault })
      : error;
  }
}
