// Input that reaches a page without being meant is stopped here, before any view hears it.

import { createStore } from '@parlour/play';

/** A key has been pressed outside a field, where no on-screen keyboard reaches. */
export const hasTyped = createStore(false);

const SECOND_TAP_MS = 450;
const SAME_SPOT_PX = 28;

const controlAt = (target: unknown): Element | null =>
  target instanceof Element
    ? target.closest('button, a, label, [role=gridcell], [role=option], dialog')
    : null;

/** VoiceOver sends pointer events of no size, at made-up places, before the click that it means. */
export const isVirtualPointer = ({ width, height }: { width: number; height: number }): boolean =>
  width === 0 && height === 0;

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  if (event.cancelable) event.preventDefault();
}

function guardPointers(): void {
  let press: { control: Element | null; target: Node; x: number; y: number; endedAt: number } | undefined;
  let isStray = false;

  /** The second half of a double tap, when the first has put something else under the finger. */
  function isSecondTapOnNewcomer({ target, clientX, clientY, timeStamp }: PointerEvent): boolean {
    if (!press?.control || timeStamp - press.endedAt > SECOND_TAP_MS) return false;
    if (Math.hypot(clientX - press.x, clientY - press.y) > SAME_SPOT_PX) return false;
    const { control, x, y } = press;
    return controlAt(target) !== control && controlAt(document.elementFromPoint(x, y)) !== control;
  }

  function onDown(event: PointerEvent): void {
    isStray = !isVirtualPointer(event) && isSecondTapOnNewcomer(event);
    const { target, clientX: x, clientY: y } = event;
    const isReal = !isStray && !isVirtualPointer(event);
    press = isReal
      ? { control: controlAt(target), target: target as Node, x, y, endedAt: -Infinity }
      : undefined;
  }

  function onPointer(event: PointerEvent): void {
    if (event.type === 'pointerdown') onDown(event);
    else if (press) press.endedAt = event.timeStamp;
    if (isStray) swallow(event);
    else if (isVirtualPointer(event)) event.stopImmediatePropagation();
  }

  /** A finger's click goes to whatever is under it on lifting, even a dialog that has opened since it came down. */
  function onClick(event: MouseEvent): void {
    if (event.detail === 0) return;
    const dialog = event.target instanceof Element ? event.target.closest('dialog') : null;
    const isLate =
      dialog && press && event.timeStamp - press.endedAt < SECOND_TAP_MS && !dialog.contains(press.target);
    if (isStray || (isLate && press?.target.isConnected)) swallow(event);
  }

  for (const type of ['pointerdown', 'pointerup'] as const) addEventListener(type, onPointer, true);
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, onClick, true);
}

/** The Enter that confirms text from an input method belongs to its field. Safari marks it only by key code. */
function guardKeys(event: KeyboardEvent): void {
  const isInField = event.target instanceof Element && event.target.matches('input, textarea');
  if (!isInField && !hasTyped.read()) hasTyped.write(true);
  if (!isInField || !(event.isComposing || event.keyCode === 229)) return;
  event.stopImmediatePropagation();
  if (event.key === 'Enter' && !event.isComposing) event.preventDefault();
}

/** Call once, before the first page is drawn. */
export function guardInput(): void {
  guardPointers();
  addEventListener('keydown', guardKeys, true);
}
