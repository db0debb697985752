import { GAME_AREA_ID } from '../board/focus.ts';

/** Long enough for a screen reader to have met the dialog itself. */
const HANDOVER_MS = 250;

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
