import { cursorActions } from '@parlour/play/ecs';
import { useActions } from 'koota/react';
import { announce } from '../feedback/announce.ts';
import { playSound } from '../feedback/sound.ts';
import type { Handlers } from '../keys/keymap.ts';
import { settings } from '../settings.ts';
import { cellName } from './focus.ts';

export function useCursorHandlers(): Handlers {
  const { cursor, moveCursor, jumpCursor } = useActions(cursorActions);

  /** A key that cannot move the cursor says so, as a screen reader would be silent. */
  const going = (move: () => unknown, edge: string) => (): void => {
    const from = cursor();
    move();
    if (cursor() !== from) return;
    announce(edge, { spokenOnly: true });
    if (settings.read().soundsByPlace) playSound('edge');
  };

  return {
    up: going(() => moveCursor(0, -1), 'Top edge.'),
    down: going(() => moveCursor(0, 1), 'Bottom edge.'),
    left: going(() => moveCursor(-1, 0), 'Left edge.'),
    right: going(() => moveCursor(1, 0), 'Right edge.'),
    rowStart: going(() => jumpCursor('start', 'row'), 'Left edge.'),
    rowEnd: going(() => jumpCursor('end', 'row'), 'Right edge.'),
    first: going(() => jumpCursor('start', 'board'), 'First cell.'),
    last: going(() => jumpCursor('end', 'board'), 'Last cell.'),
    where: () => announce(cellName(cursor())),
  };
}
