import { useWorld } from 'koota/react';
import { useRef } from 'react';
import { cellAtIndex, cursorCell, pointAt } from '../../ecs/sockets.ts';
import type { Cell } from '../../rules/board.ts';
import { cellElementOf, type Gestures } from './TableScene.tsx';
import { wayOf, type Way } from '../../rules/moves.ts';

/** How far across a cell a pointer goes before a press is a drag. */
const DRAG_SHARE = 0.4;
/** A fingertip rolls this far in a tap. */
const ROLL_PX = 10;

interface Press {
  cell: Cell;
  x: number;
  y: number;
  reach: number;
}

/** A click chooses a gem. A drag pushes it one step, as soon as its way is plain. */
export function useSwapGestures(
  choose: (cell: Cell) => void,
  push: (cell: Cell, way: Way) => void,
): Gestures {
  const world = useWorld();
  const press = useRef<Press>(null);
  const hasDragged = useRef(false);
  const release = (): void => void (press.current = null);
  return {
    onPointerDown(event) {
      const element = cellElementOf(event);
      hasDragged.current = false;
      // A second finger makes it a pinch.
      if (event.button !== 0 || !event.isPrimary || !element?.dataset.kind) return release();
      const cell = cellAtIndex(world, Number(element.dataset.index));
      const reach = Math.max(ROLL_PX, element.getBoundingClientRect().width * DRAG_SHARE);
      press.current = { cell, x: event.clientX, y: event.clientY, reach };
    },
    onPointerMove({ clientX, clientY, buttons }) {
      if (!press.current || buttons === 0) return release();
      const { cell, x, y, reach } = press.current;
      if (Math.hypot(clientX - x, clientY - y) <= reach) return;
      release();
      hasDragged.current = true;
      pointAt(world, cell);
      push(cell, wayOf(clientX - x, clientY - y));
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClickCapture(event) {
      // A drag may end in a click. A screen reader's click comes with no press, and has no `detail`.
      if (hasDragged.current && event.detail > 0) event.stopPropagation();
      hasDragged.current = false;
    },
    onClick: (event) => cellElementOf(event) && choose(cursorCell(world)),
  };
}
