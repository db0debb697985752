import { t } from '@lingui/core/macro';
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
    up: going(() => moveCursor(0, -1), t`Top edge.`),
    down: going(() => moveCursor(0, 1), t`Bottom edge.`),
    left: going(() => moveCursor(-1, 0), t`Left edge.`),
    right: going(() => moveCursor(1, 0), t`Right edge.`),
    rowStart: going(() => jumpCursor('start', 'row'), t`Left edge.`),
    rowEnd: going(() => jumpCursor('end', 'row'), t`Right edge.`),
    first: going(() => jumpCursor('start', 'board'), t`First cell.`),
    last: going(() => jumpCursor('end', 'board'), t`Last cell.`),
    where: () => announce(cellName(cursor())),
  };
}
