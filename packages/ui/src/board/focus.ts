import type { MouseEvent } from 'react';

export const GAME_AREA_ID = 'game-area';

export const cellId = (index: number): string => `cell-${index}`;

export function cellName(index: number): string {
  const cell = document.getElementById(cellId(index));
  return cell?.getAttribute('aria-label') ?? cell?.textContent ?? '';
}

/** False where there is no board, or a dialog is over it. */
export function focusGameArea(): boolean {
  const area = document.querySelector('dialog[open]') ? null : document.getElementById(GAME_AREA_ID);
  area?.focus({ preventScroll: true });
  return area !== null;
}

let isPointing = false;

/** A finger or a mouse is at work on the board, which must then hold still under it. */
export function notePointing(now: boolean): void {
  isPointing = now;
}

export function revealCursor(index: number): void {
  if (!isPointing) reveal(cellId(index));
}

/** Scrolls the page, or a zoomed board, until the element is in view. It waits for the frame, to share its layout. */
export function reveal(id: string, where: ScrollLogicalPosition = 'nearest'): void {
  requestAnimationFrame(() => document.getElementById(id)?.scrollIntoView({ block: where, inline: where }));
}

/** After a click on a cell or a control the keys must still play. Fields and menus keep their focus. */
export function returnFocusAfterClick({ target }: MouseEvent): void {
  if (!(target instanceof Element) || target.closest('dialog, form, select, textarea, summary, .board-text'))
    return;
  const field = target.closest('label')?.control ?? target.closest('input');
  if (!field || field.matches('[type=checkbox]')) focusGameArea();
}
