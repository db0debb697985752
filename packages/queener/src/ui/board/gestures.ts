import { cellAt as cellUnder, focusGameArea } from '@parlour/ui';
import type { Cell } from '../../rules/board.ts';
import { cellAt, columnOf, rowOf } from '../../rules/geometry.ts';

export interface Gestures {
  /** `isSecond` for the second half of a double click or double tap. */
  tap(cell: Cell, isSecond: boolean): void;
  /** The cells that a drag has passed so far, in order; none once it is over. */
  preview(cells: Cell[]): void;
  drag(cells: Cell[]): void;
}

const DOUBLE_TAP_MS = 450;
/** A click that slips this little over a border is still a click. */
const SLIP_PX = 6;

/** The cells after `from` on the way to `to`: a quick drag jumps several between two events. */
function pathBetween(size: number, from: Cell, to: Cell): Cell[] {
  const steps = Math.max(
    ...[rowOf, columnOf].map((lineOf) => Math.abs(lineOf(size, to) - lineOf(size, from))),
  );
  return Array.from({ length: steps }, (_, step) => {
    const along = (lineOf: typeof rowOf): number =>
      Math.round(lineOf(size, from) + ((lineOf(size, to) - lineOf(size, from)) * (step + 1)) / steps);
    return cellAt(size, along(rowOf), along(columnOf));
  });
}

function cellOf({ target }: Event): Cell | undefined {
  const index = target instanceof Element && target.closest<HTMLElement>('[data-index]')?.dataset.index;
  return index ? Number(index) : undefined;
}

/**
 * Turns pointer events on a board into taps and drags, and returns a function that stops it. Nothing
 * counts until the pointer lifts, so a second finger or a scroll can call the whole gesture off.
 */
export function watchGestures(size: number, gestures: Gestures): () => void {
  let stroke: { start: PointerEvent; cells: Set<Cell>; last: Cell } | undefined;
  let firstTap: { cell: Cell; time: number } | undefined;
  /** The click that follows a touch or a drag has been dealt with already. */
  let ignoresClickUntil = 0;

  function tap(cell: Cell, time: number, isQuick: boolean): void {
    const isSecond = isQuick && firstTap?.cell === cell;
    firstTap = isSecond ? undefined : { cell, time };
    gestures.tap(cell, isSecond);
  }

  function callOff(): void {
    if (stroke && stroke.cells.size > 1) gestures.preview([]);
    stroke = undefined;
  }

  function onDown(start: PointerEvent): void {
    callOff();
    ignoresClickUntil = 0;
    const cell = cellOf(start);
    if (cell !== undefined && start.isPrimary && start.button === 0) {
      stroke = { start, cells: new Set([cell]), last: cell };
    }
  }

  function onMove(event: PointerEvent): void {
    if (stroke?.start.pointerId !== event.pointerId) return;
    // The button came up where the page could not see it, as over a context menu.
    if (event.buttons === 0) return callOff();
    const cell = cellUnder(event);
    const travelled = Math.hypot(event.clientX - stroke.start.clientX, event.clientY - stroke.start.clientY);
    if (cell === undefined || cell === stroke.last || travelled < SLIP_PX) return;
    for (const passed of pathBetween(size, stroke.last, cell)) stroke.cells.add(passed);
    stroke.last = cell;
    gestures.preview([...stroke.cells]);
  }

  function onUp({ pointerId, pointerType, timeStamp }: PointerEvent): void {
    if (stroke?.start.pointerId !== pointerId) return;
    const cells = [...stroke.cells];
    callOff();
    // A mouse's click says whether it is a double, by the player's own setting. A finger's does not.
    if (cells.length === 1 && pointerType === 'mouse') return;
    ignoresClickUntil = timeStamp + DOUBLE_TAP_MS;
    focusGameArea();
    if (cells.length === 1)
      return tap(cells[0], timeStamp, timeStamp - (firstTap?.time ?? 0) < DOUBLE_TAP_MS);
    firstTap = undefined;
    gestures.drag(cells);
  }

  function onClick(event: MouseEvent): void {
    const cell = cellOf(event);
    if (cell !== undefined && event.timeStamp >= ignoresClickUntil)
      tap(cell, event.timeStamp, event.detail > 1);
  }

  const watching = new AbortController();
  const options = { signal: watching.signal };
  addEventListener('pointerdown', onDown, options);
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', callOff, options);
  addEventListener('click', onClick, options);
  return () => watching.abort();
}
