// Playing by switch: a frame goes down the rows, a press takes it along one, and another chooses.
import { t } from '@lingui/core/macro';
import { cursorActions } from '@parlour/play/ecs';
import { announce, focusGameArea, inUse, settings } from '@parlour/ui';
import { board, canScroll, controlsIn, isRegion, middleOf, rowsOf, scope, scrollerOf } from './controls.ts';
import { activate, commandOf, nameOf, send } from './press.ts';
import { createRing } from './ring.ts';
import { askWhich } from './sheets.tsx';

/** Where the frame stops: on one thing, or on a group to go into. */
type Stop = HTMLElement | Stop[];

const LOOK_MS = 50;
/** The first stop after a press lasts longer, as the hand is still coming back. */
const FIRST_STOP = 1.5;
/** More rows of controls than this are scanned in blocks. */
const MOST_ROWS = 12;

const partsOf = (stop?: Stop): HTMLElement[] =>
  Array.isArray(stop) ? stop.flatMap(partsOf) : stop ? [stop] : [];

const grouped = (stops: Stop[]): Stop => (stops.length === 1 ? stops[0] : stops);

function inBlocks(rows: Stop[]): Stop[] {
  if (rows.length <= MOST_ROWS) return rows;
  const size = Math.ceil(Math.sqrt(rows.length));
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, at) =>
    grouped(rows.slice(at * size, (at + 1) * size)),
  );
}

/** A board may be cropped to the part in play, and nothing can scroll to the rest. */
function cellRowsIn(within: HTMLElement): HTMLElement[][] {
  const rows = [...within.querySelectorAll('[role=application] [role=row]')];
  let frame = rows.at(0)?.parentElement;
  while (frame && getComputedStyle(frame).overflow === 'visible') frame = frame.parentElement;
  const crop = frame && getComputedStyle(frame).overflow === 'clip' && frame.getBoundingClientRect();
  function isShown(cell: HTMLElement): boolean {
    if (!crop) return true;
    const { x, y } = middleOf(cell);
    return x > crop.left && x < crop.right && y > crop.top && y < crop.bottom;
  }
  return rows
    .map((row) => [...row.querySelectorAll<HTMLElement>('.cell')].filter(isShown))
    .filter((row) => row.length > 0);
}

/** The board's rows, then the controls with the header's last, then the page or dialog itself if it scrolls. */
function stopsIn(within: HTMLElement): Stop[] {
  const rows = rowsOf(controlsIn(within).filter((control) => control !== board()));
  const body = within.querySelector(within === document.body ? 'main' : '.dialog-body');
  const start = Math.max(
    0,
    rows.findIndex(([first]) => body?.contains(first)),
  );
  const scroller = scrollerOf(within);
  return [
    ...cellRowsIn(within).map(grouped),
    ...inBlocks([...rows.slice(start), ...rows.slice(0, start)].map(grouped)),
    ...(canScroll(scroller, 1) || canScroll(scroller, -1) ? [scroller] : []),
  ];
}

const isCell = (element: HTMLElement): boolean => element.matches('[role=application] .cell');

/** As Enter would there. Where a cell takes another move too, it asks which. */
async function playCell(cell: HTMLElement): Promise<void> {
  focusGameArea();
  if (inUse.world) cursorActions(inUse.world).setCursor(Number(/\d+/.exec(cell.id)));
  const moves = [commandOf('Enter') ?? [], inUse.commands.bindings.filter(({ onCell }) => onCell)].flat();
  send(moves.length > 1 ? await askWhich(nameOf(cell), moves) : moves[0]);
}

/** Scans until the function that it returns is called. */
function scan(): () => void {
  const ring = createRing();
  /** The rows, and then each group that has been gone into. */
  let levels: { stops: Stop[]; at: number }[] = [];
  let scanned: HTMLElement | undefined;
  let dueAt = 0;
  /** Where each page or dialog was left, to come back to. */
  const lastChosen = new WeakMap<HTMLElement, HTMLElement>();

  const stop = (): Stop | undefined => levels.at(-1)?.stops[levels[levels.length - 1].at];
  /** A board that is showing the player something says so, and is not to be distracted from. */
  const isHeld = (): boolean => scope().querySelector('[role=grid][data-held]') !== null;

  function draw(): void {
    const parts = isHeld() ? [] : partsOf(stop());
    ring.surround(parts, parts.length === 1 && isRegion(parts[0]) && !isCell(parts[0]) ? t`Scroll` : '');
  }

  function wait(length: number): void {
    dueAt = performance.now() + length * settings.read().scanSeconds * 1000;
  }

  function arrive(length = 1): void {
    const parts = partsOf(stop());
    wait(length);
    if (parts[0] !== scrollerOf(scope()))
      for (const part of [parts.at(-1), parts[0]])
        part?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (settings.read().speakCursor && parts[0] && !parts[0].matches('html, dialog'))
      announce(nameOf(parts[0]), { spokenOnly: true });
    draw();
  }

  /** The rows are read afresh each time, as the page may have changed. Starts `by` rows after the one with `part`. */
  function goToRows(part: HTMLElement | undefined, by: number): void {
    scanned = scope();
    const stops = stopsIn(scanned);
    const at = stops.findIndex((each) => partsOf(each).some((other) => other === part));
    levels = [{ stops, at: at < 0 ? 0 : (at + by) % stops.length }];
  }

  /** Past the end of a group, it comes out again. */
  function step(): void {
    const level = levels[levels.length - 1];
    if (levels.length === 1)
      goToRows(
        partsOf(stop()).findLast((part) => part.isConnected),
        1,
      );
    else if (++level.at === level.stops.length) levels.pop();
    arrive();
  }

  function choose(): void {
    const chosen = stop();
    if (!chosen) return;
    if (Array.isArray(chosen)) levels.push({ stops: chosen, at: 0 });
    else {
      lastChosen.set(scope(), chosen);
      void (isCell(chosen) ? playCell(chosen) : activate(chosen));
      goToRows(lastChosen.get(scope()), 0);
    }
    arrive(FIRST_STOP);
  }

  /** False while there is nothing to step from or choose. */
  function keepUp(): boolean {
    const isGone = scope() !== scanned || !partsOf(stop()).some((part) => part.isConnected);
    if (isGone) {
      goToRows(lastChosen.get(scope()), 0);
      arrive(FIRST_STOP);
    } else draw();
    if (isHeld()) wait(FIRST_STOP);
    return !isGone && !isHeld();
  }

  function onKey(event: KeyboardEvent): void {
    const { key, type, repeat, ctrlKey, metaKey, altKey } = event;
    if ((key !== ' ' && key !== 'Enter') || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (type !== 'keydown' || repeat) return;
    const isReady = keepUp();
    if (key === ' ' && settings.read().switches === 2) {
      if (!isHeld()) step();
    } else if (isReady) choose();
  }

  const timer = setInterval(() => {
    if (!document.hidden && keepUp() && settings.read().switches === 1 && performance.now() >= dueAt) step();
  }, LOOK_MS);
  const listening = new AbortController();
  for (const type of ['keydown', 'keyup'] as const)
    addEventListener(type, onKey, { capture: true, signal: listening.signal });
  return () => {
    clearInterval(timer);
    listening.abort();
    ring.remove();
  };
}

let end: (() => void) | undefined;

/** Starts or stops, as the settings now say. */
export function followSwitches(): void {
  if (settings.read().switches > 0) end ??= scan();
  else {
    end?.();
    end = undefined;
  }
}
