// What a gamepad or a switch can reach. It is read from the page as it stands, so no view need know of either.

export const board = (): HTMLElement | null => document.querySelector('[role=application]');

/** The dialog on top, or else the page. */
export const scope = (): HTMLElement =>
  [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1) ?? document.body;

export const scrollerOf = (within: HTMLElement): HTMLElement =>
  within === document.body ? document.documentElement : within;

/** Whether there is more to see that way: 1 is down. */
export const canScroll = ({ scrollTop, scrollHeight, clientHeight }: Element, way: number): boolean =>
  (way > 0 ? scrollHeight - clientHeight - scrollTop : scrollTop) > 2;

export const scroll = (scroller: Element, way: number): void =>
  scroller.scrollBy(0, way * scroller.clientHeight * 0.6);

const WIDGETS = 'a[href], button, input, select, textarea, summary, [role=option]';
const OUT_OF_REACH = '[inert], [role=application] [role=grid], .board-text:not(:focus-within)';

/** The board, or text that scrolls. */
export const isRegion = (element: Element): boolean => !element.matches(WIDGETS);

/** A tick box is seen and pressed by its label. */
export const faceOf = (control: HTMLElement): HTMLElement =>
  (control.matches('[type=checkbox], [type=radio], [type=file]') && control.closest('label')) || control;

function isUsable(control: HTMLElement): boolean {
  if (control.matches(':disabled, [aria-disabled=true]') || control.closest(OUT_OF_REACH)) return false;
  const face = faceOf(control);
  return face.checkVisibility({ visibilityProperty: true }) && !face.closest('.sr-only');
}

export const controlsIn = (within: HTMLElement): HTMLElement[] =>
  [...within.querySelectorAll<HTMLElement>(`${WIDGETS}, [tabindex="0"]`)].filter(isUsable);

export function middleOf(control: HTMLElement): { x: number; y: number } {
  const { x, y, width, height } = faceOf(control).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Controls that follow one another side by side make a row. */
export function rowsOf(controls: HTMLElement[]): HTMLElement[][] {
  const rows: HTMLElement[][] = [];
  for (const [at, control] of controls.entries()) {
    const before = controls[at - 1];
    const box = before && !isRegion(before) && !isRegion(control) && faceOf(before).getBoundingClientRect();
    const { y } = middleOf(control);
    if (box && y > box.top && y < box.bottom) rows[rows.length - 1].push(control);
    else rows.push([control]);
  }
  return rows;
}
