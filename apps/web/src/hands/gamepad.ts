import { t } from '@lingui/core/macro';
import { announce, focusGameArea, isDialogOpen } from '@parlour/ui';
import { board, canScroll, controlsIn, middleOf, rowsOf, scope, scroll, scrollerOf } from './controls.ts';
import { activate, commandOf, send, slide, SLIDER } from './press.ts';
import { createRing } from './ring.ts';

/** A standard gamepad's buttons, in order. Those in capitals are keys, and the rest commands or its own. */
// oxfmt-ignore
const BUTTONS = [
  'Enter', 'Escape', 'Space', 'hint', 'before', 'after', 'undo', 'redo', 'commands', 'menu', '', '',
  'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight',
];
const TILT = 0.6;
const REPEAT = { afterMs: 400, everyMs: 120 };

const isArrow = (button: string): boolean => button.startsWith('Arrow');

function heldOn({ buttons, axes: [across = 0, down = 0] }: Gamepad): string[] {
  const stick =
    Math.abs(across) > Math.abs(down)
      ? ['ArrowLeft', 'ArrowRight'][Number(across > 0)]
      : ['ArrowUp', 'ArrowDown'][Number(down > 0)];
  const pressed = BUTTONS.filter((button, at) => button && buttons[at]?.pressed);
  return Math.hypot(across, down) > TILT ? [...pressed, stick] : pressed;
}

/** The control that was last gone to, and what then had the focus: an option in a list cannot take it. */
let pointed: { control: HTMLElement; focus: Element | null } | undefined;

function current(): HTMLElement {
  const { activeElement } = document;
  return pointed?.control.isConnected && pointed.focus === activeElement
    ? pointed.control
    : (activeElement as HTMLElement);
}

function goTo(control?: HTMLElement): void {
  if (!control) return;
  control.focus({ preventScroll: true });
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  pointed = { control, focus: document.activeElement };
}

/** From anywhere, even a heading or a button that has since been disabled. */
function goAlong(way: number): void {
  const from = current();
  const controls = controlsIn(scope()).filter((control) => control !== from);
  const after = controls.findIndex(
    (control) => from.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  goTo(controls.at(Math.max(0, after) - (way > 0 ? 0 : 1)));
}

/** Text between or beyond the rows is scrolled through, so that it can be read. */
function goByRow(way: number): void {
  const from = current();
  const rows = rowsOf(controlsIn(scope()));
  const at = rows.findIndex((row) => row.includes(from));
  if (at < 0) return goAlong(way);
  const next = rows[at + way];
  const scroller = scrollerOf(scope());
  const isFar = !next || way * (middleOf(next[0]).y - innerHeight / 2) > scroller.clientHeight * 0.75;
  if (isFar && canScroll(scroller, way)) return scroll(scroller, way);
  const apart = (control: HTMLElement): number => Math.abs(middleOf(control).x - middleOf(from).x);
  goTo(rows.at((at + way) % rows.length)?.toSorted((a, b) => apart(a) - apart(b))[0]);
}

function pressOffBoard(button: string): void {
  const [from, within] = [current(), scope()];
  const way = ['ArrowDown', 'ArrowRight'].includes(button) ? 1 : -1;
  if (button === 'ArrowUp' || button === 'ArrowDown') return goByRow(way);
  if (isArrow(button)) {
    if (from.matches(SLIDER)) return slide(from, way);
    return goAlong(document.dir === 'rtl' ? -way : way);
  }
  if (button === 'Enter') return controlsIn(within).includes(from) ? void activate(from) : goAlong(1);
  if (button !== 'Escape') return;
  if (within instanceof HTMLDialogElement) within.close();
  else if (!focusGameArea()) goTo(controlsIn(within)[0]);
}

function press(button: string, held: boolean): void {
  if (document.activeElement === document.body) focusGameArea();
  if (button === 'before' || button === 'after') goAlong(button === 'after' ? 1 : -1);
  else if (/^[a-z]/.test(button)) {
    // A page with no board has no menu.
    if (!isDialogOpen()) send({ id: button === 'menu' && !board() ? 'commands' : button });
  } else if (current() === board()) send(commandOf(button), held);
  else pressOffBoard(button);
}

let isPolling = false;

/** Reads every standard gamepad on each frame, until the last is unplugged. */
export function followGamepads(): void {
  const connected = (): Gamepad[] =>
    navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  const first = connected();
  if (isPolling || first.length === 0) return;
  isPolling = true;
  announce(t`Gamepad ready. Its shoulder buttons go through the controls.`);
  const ring = createRing();
  const listening = new AbortController();
  let isInHand = false;
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (isInHand = false), listening);
  // When each held button next acts. The press that woke the gamepad makes no move.
  let due = new Map(first.flatMap(heldOn).flatMap((button) => (isArrow(button) ? [] : [[button, Infinity]])));

  function poll(now: number): void {
    const pads = connected();
    isPolling = pads.length > 0;
    if (!isPolling) {
      listening.abort();
      return ring.remove();
    }
    requestAnimationFrame(poll);
    const before = due;
    due = new Map(pads.flatMap(heldOn).map((button) => [button, before.get(button) ?? now]));
    for (const [button, at] of due) {
      if (at > now) continue;
      const isHeld = before.has(button);
      due.set(button, isArrow(button) ? now + (isHeld ? REPEAT.everyMs : REPEAT.afterMs) : Infinity);
      isInHand = true;
      press(button, isHeld);
    }
    const control = current();
    const isControl = control !== board() && (control.tabIndex >= 0 || control === pointed?.control);
    ring.surround(isInHand && isControl ? [control] : []);
  }
  requestAnimationFrame(poll);
}
