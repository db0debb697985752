import { GAME_AREA_ID } from '../board/focus.ts';

/** Long enough for a screen reader to have met what has just been drawn. */
export const HANDOVER_MS = 250;

const firstIn = (dialog: HTMLElement): HTMLElement | null => dialog.querySelector('[data-autofocus]');

/**
 * Opens a modal and gives it the focus. Orca passes over the first move of focus out of the board, unless it is
 * to a dialog itself. So from there, the dialog hands it on after a moment, or with the first key.
 */
export function openDialog(dialog: HTMLDialogElement, focusAtOnce = false): () => void {
  const isFromBoard = document.activeElement?.id === GAME_AREA_ID && !matchMedia('(pointer: coarse)').matches;
  if (!dialog.open) dialog.showModal();
  if (focusAtOnce || !isFromBoard || !dialog.matches(':modal')) {
    (firstIn(dialog) ?? dialog).focus();
    return () => {};
  }

  function handOver(event?: KeyboardEvent): void {
    const first = document.activeElement === dialog && firstIn(dialog);
    if (!first) return;
    stop();
    first.focus();
    if (!event) return;
    event.stopPropagation();
    if (!first.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  }

  function stop(): void {
    clearTimeout(timer);
    dialog.removeEventListener('keydown', handOver);
  }

  const timer = setTimeout(handOver, HANDOVER_MS);
  dialog.addEventListener('keydown', handOver);
  dialog.focus();
  return stop;
}

// On a phone, Back closes a dialog. Opening one adds an entry to the history for Back to use up. The entry
// is left when the dialog closes another way, as going back then would race with a link that it followed.

const closers: (() => void)[] = [];
let markedAddress: string | undefined;

const isMarked = (): boolean => history.state?.isDialog === true;

function onPopState(): void {
  const hasLeftMark = markedAddress === location.href && !isMarked();
  markedAddress = isMarked() ? location.href : undefined;
  if (closers.length > 0) closers.at(-1)?.();
  else if (hasLeftMark) history.back();
}

/** Called as a page opens, as an entry that was left outlasts a reload. */
export function watchBack(): void {
  addEventListener('popstate', onPopState);
  if (isMarked()) markedAddress = location.href;
}

/** Returns a function to call once the dialog has closed. */
export function closeOnBack(close: () => void): () => void {
  if (!matchMedia('(pointer: coarse), (max-width: 36rem)').matches) return () => {};
  if (!isMarked()) history.pushState({ isDialog: true }, '');
  markedAddress = location.href;
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}
