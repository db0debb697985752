import { cursorActions } from '@parlour/play/ecs';
import { useActions } from 'koota/react';
import { announce } from '../feedback/announce.ts';
import type { Handlers } from '../keys/keymap.ts';
import { cellName } from './focus.ts';

export function useCursorHandlers(): Handlers {
  const { cursor, moveCursor, jumpCursor } = useActions(cursorActions);
  return {
    up: () => moveCursor(0, -1),
    down: () => moveCursor(0, 1),
    left: () => moveCursor(-1, 0),
    right: () => moveCursor(1, 0),
    rowStart: () => jumpCursor('start', 'row'),
    rowEnd: () => jumpCursor('end', 'row'),
    first: () => jumpCursor('start', 'board'),
    last: () => jumpCursor('end', 'board'),
    where: () => announce(cellName(cursor())),
  };
}
