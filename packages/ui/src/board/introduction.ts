// What a screen reader is told on entering the board, until the first key. Orca speaks the cursor's cell and
// not the board's description; and coming from the page it reads that cell's whole row, unless the row has a name.
import { cellId, cellName } from './focus.ts';

let marked: { cell: Element; row: Element | null; own: string | null } | undefined;

export function endIntroduction(): void {
  if (marked?.own) marked.cell.setAttribute('aria-describedby', marked.own);
  else marked?.cell.removeAttribute('aria-describedby');
  for (const name of ['aria-label', 'aria-describedby']) marked?.row?.removeAttribute(name);
  // A caret that is left there has the browser search the board for its place on every frame.
  if (marked?.row?.contains(getSelection()?.anchorNode ?? null)) getSelection()?.empty();
  marked = undefined;
}

/** On arriving at the page, `describedBy` has the ids of what is said after the cursor's cell. */
export function introduce(cursor: number, describedBy?: string): void {
  endIntroduction();
  const cell = document.getElementById(cellId(cursor));
  if (!cell) return;
  marked = { cell, row: cell.closest('[role=row]'), own: cell.getAttribute('aria-describedby') };
  marked.row?.setAttribute('aria-label', `At ${cellName(cursor)}`);
  if (!describedBy) return;
  for (const element of [cell, marked.row])
    element?.setAttribute('aria-describedby', `${marked.own ?? ''} ${describedBy}`.trim());
  // One that hears of the page's loading only now starts from the text caret, and not from the focus.
  const parent = cell.parentNode as Node;
  getSelection()?.collapse(parent, [...parent.childNodes].indexOf(cell));
}
