import { accept, isSame, refuse, type Rules } from '@parlour/play';
import { MAX_VANES, POSITIONS, type Board } from '../level.ts';
import { parseBoard } from '../text.ts';

/** One undo step. Each says what it leaves, so that it can be told without the board. */
export type Edit =
  | { vane: number; direction: number }
  | { vane: number; isPinned: boolean }
  | { from: number; to: number; isLinked: boolean }
  | { added: number }
  | { removed: number }
  | { target: number }
  | { start: number[] };

export type EditRefusal = 'most-vanes' | 'last-vane' | 'self-link' | 'no-such-edit' | 'unchanged';

const having = (vanes: number[], vane: number, isAmong: boolean): number[] =>
  [...vanes.filter((other) => other !== vane), ...(isAmong ? [vane] : [])].sort((a, b) => a - b);

function without({ start, links, pinned, target }: Board, gone: number): Board {
  const renumbered = (vanes: number[]): number[] =>
    vanes.flatMap((vane) => (vane === gone ? [] : vane - Number(vane > gone)));
  return {
    start: start.toSpliced(gone, 1),
    links: links.toSpliced(gone, 1).map(renumbered),
    pinned: renumbered(pinned),
    target,
  };
}

function edited(board: Board, edit: Edit): Board | EditRefusal {
  const { start, links, pinned, target } = board;
  if ('added' in edit)
    return start.length < MAX_VANES
      ? { ...board, start: [...start, target], links: [...links, []] }
      : 'most-vanes';
  if ('target' in edit) return { ...board, target: edit.target };
  if ('start' in edit)
    return edit.start.length === start.length ? { ...board, start: edit.start } : 'no-such-edit';
  const vanes = 'from' in edit ? [edit.from, edit.to] : ['removed' in edit ? edit.removed : edit.vane];
  if (!vanes.every((vane) => vane in start)) return 'no-such-edit';
  if ('removed' in edit) return start.length > 1 ? without(board, edit.removed) : 'last-vane';
  if ('direction' in edit) return { ...board, start: start.with(edit.vane, edit.direction) };
  if ('isPinned' in edit) return { ...board, pinned: having(pinned, edit.vane, edit.isPinned) };
  if (edit.from === edit.to) return 'self-link';
  return { ...board, links: links.with(edit.from, having(links[edit.from], edit.to, edit.isLinked)) };
}

export const editing: Rules<{ board: string }, Board, Edit, EditRefusal> = {
  start: ({ board }) => parseBoard(board),
  apply(board, edit) {
    const next = edited(board, edit);
    if (typeof next === 'string') return refuse(board, next);
    if ([next.target, ...next.start].some((way) => way >= POSITIONS)) return refuse(board, 'no-such-edit');
    return isSame(next, board) ? refuse(board, 'unchanged') : accept(next);
  },
};
