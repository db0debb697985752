import { cellAt as cellUnder, focusGameArea, isVirtualPointer } from '@parlour/ui';
import type { Cell } from '../../rules/board.ts';
import { followStroke, type Point } from './stroke.ts';

export interface Gestures {
  /** `isSecond` for the second half of a double click or double tap. */
  tap(cell: Cell, isSecond: boolean): void;
  /** A right click. Left out, the browser shows its menu. */
  mark?(cell: Cell): void;
  /** The cells that a drag has passed so far, in order; none once it is over. */
  preview(cells: Cell[]): void;
  drag(cells: Cell[]): void;
}

const DOUBLE_TAP_MS = 450;

/** How far a pointer must go, in cells, to be going anywhere: most of a small cell, or a thumb's width. */
const reachOn = (cellPx: number): number => Math.min(Math.max(cellPx * 0.6, 12), 28) / cellPx;

/** A finger that lands this soon after the board last moved has only come to stop it. */
const COASTING_MS = 100;

/** Two taps this many pixels apart were aimed at one spot, whatever border lies between. */
const sameSpotOn = (cellPx: number): number => Math.min(cellPx * 0.4, 20);

const apart = (a: MouseEvent, b: MouseEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** For a button whose second press would cost something, or land on another that has taken its place. */
export function ignoreSecondClick(first: MouseEvent): void {
  // Safari does not count a finger's clicks.
  const isTouch = 'pointerType' in first && first.pointerType === 'touch';
  function onClick(next: MouseEvent): void {
    const isQuick = isTouch && next.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart(first, next) < 24;
    if (next.detail < 2 && !isQuick) return;
    next.stopPropagation();
    next.preventDefault();
    focusGameArea();
    ignoreSecondClick(next);
  }
  addEventListener('click', onClick, { capture: true, once: true });
}

function cellOf({ target }: Event): Cell | undefined {
  const index = target instanceof Element && target.closest<HTMLElement>('[data-index]')?.dataset.index;
  return index ? Number(index) : undefined;
}

/**
 * Turns pointer events on a board into taps and drags, and returns a function that stops it. Nothing
 * counts until the pointer lifts, so a second finger or a scroll can call the whole gesture off.
 */
export function watchGestures(size: number, gestures: () => Gestures): () => void {
  let stroke: { start: PointerEvent; cells: Cell[]; follow(event: PointerEvent): Cell[] } | undefined;
  let firstTap: { cell: Cell; time: number; spot: MouseEvent } | undefined;
  let cellPx = 0;
  /** When the page last scrolled, since a finger set it going. */
  let coasted: number | undefined;
  let isTouch = false;
  /** The click that follows a touch or a drag has been dealt with already. */
  let ignoresClickUntil = 0;

  function tap(cell: Cell, spot: MouseEvent, time: number, isQuick: boolean): void {
    const first = isQuick ? firstTap : undefined;
    const isSecond =
      first !== undefined && (first.cell === cell || apart(first.spot, spot) < sameSpotOn(cellPx));
    firstTap = isSecond ? undefined : { cell, time, spot };
    gestures().tap(isSecond ? first.cell : cell, isSecond);
  }

  function callOff(): void {
    if (stroke && stroke.cells.length > 1) gestures().preview([]);
    stroke = undefined;
  }

  function onCancel(): void {
    callOff();
    coasted = -Infinity;
  }

  function onScroll({ timeStamp }: Event): void {
    if (coasted !== undefined) coasted = timeStamp;
  }

  function onDown(start: PointerEvent): void {
    const isBrake = coasted !== undefined && start.timeStamp - coasted < COASTING_MS;
    coasted = undefined;
    callOff();
    isTouch = start.pointerType !== 'mouse' && !isVirtualPointer(start);
    // On a busy page the last tap's click is still to come when the next finger lands.
    if (!isTouch) ignoresClickUntil = 0;
    else if (isBrake) return;
    if (isVirtualPointer(start) || !start.isPrimary || start.button !== 0 || cellOf(start) === undefined)
      return;
    // A browser hands a touch on a row number to the nearest cell, so a finger goes by where it is.
    const cell = isTouch ? cellUnder(start) : cellOf(start);
    const grid = (start.target as Element).closest('[role=grid]');
    if (cell === undefined || !grid) return;
    cellPx = grid.getBoundingClientRect().width / size;
    const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { left, top } = grid.getBoundingClientRect();
      return { x: (clientX - left) / cellPx, y: (clientY - top) / cellPx };
    };
    const follow = followStroke(size, cell, pointOf(start), reachOn(cellPx));
    stroke = { start, cells: [cell], follow: (event) => follow(pointOf(event)) };
  }

  function onMove(event: PointerEvent): void {
    if (stroke?.start.pointerId !== event.pointerId) return;
    // The button came up where the page could not see it, as over a context menu.
    if (event.buttons === 0) return callOff();
    const cells = stroke.follow(event);
    if (cells.length > stroke.cells.length) gestures().preview((stroke.cells = cells));
  }

  function onUp(event: PointerEvent): void {
    const { pointerId, timeStamp } = event;
    if (isTouch) ignoresClickUntil = timeStamp + DOUBLE_TAP_MS;
    if (stroke?.start.pointerId !== pointerId) return;
    const { cells, start } = stroke;
    callOff();
    // A mouse's click says whether it is a double, by the player's own setting. One that slips over a border
    // reaches no cell, and a finger's says nothing.
    if (cells.length === 1 && !isTouch && cellOf(event) === cells[0]) return;
    ignoresClickUntil = timeStamp + DOUBLE_TAP_MS;
    focusGameArea();
    if (cells.length === 1)
      return tap(cells[0], start, timeStamp, timeStamp - (firstTap?.time ?? 0) < DOUBLE_TAP_MS);
    firstTap = undefined;
    gestures().drag(cells);
  }

  function onClick(event: MouseEvent): void {
    const cell = cellOf(event);
    if (cell !== undefined && event.timeStamp >= ignoresClickUntil)
      tap(cell, event, event.timeStamp, event.detail > 1);
  }

  function onMenu(event: MouseEvent): void {
    const cell = cellOf(event);
    if (cell === undefined || !gestures().mark) return;
    event.preventDefault();
    // A finger that rests asks for the menu too, and is still a tap or a drag.
    if (isTouch) return;
    callOff();
    firstTap = undefined;
    ignoresClickUntil = event.timeStamp + DOUBLE_TAP_MS;
    focusGameArea();
    gestures().mark?.(cell);
  }

  const watching = new AbortController();
  const options = { signal: watching.signal };
  addEventListener('pointerdown', onDown, options);
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onUp, options);
  addEventListener('pointercancel', onCancel, options);
  addEventListener('scroll', onScroll, { ...options, capture: true });
  addEventListener('click', onClick, options);
  addEventListener('contextmenu', onMenu, options);
  return () => watching.abort();
}
