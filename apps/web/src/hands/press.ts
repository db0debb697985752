// What a press of a gamepad's button or a switch does.
import { t } from '@lingui/core/macro';
import { inUse, sharedKeymap, type KeyBinding } from '@parlour/ui';
import { canScroll, isRegion, scroll } from './controls.ts';
import { askText, askWhich } from './sheets.tsx';

/** What a key does on this page as it comes, for a player's changes to the keyboard should not move a gamepad's buttons. */
export const commandOf = (key: string): KeyBinding | undefined =>
  [...inUse.keymap.bindings, ...sharedKeymap.bindings].find(
    ({ id, keys }) => keys.includes(key) && inUse.commands.bindings.some((active) => active.id === id),
  );

export function send(command?: Pick<KeyBinding, 'id'>, held = false): void {
  if (command) inUse.commands.run(command.id, held);
}

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export const nameOf = (element: HTMLElement): string =>
  element.ariaLabel ?? ((element as Field).labels?.[0]?.firstChild ?? element).textContent ?? '';

/** As if it were typed and then left. React hears only a value that is set past its own setter. */
function fill(field: Field, value?: string): void {
  if (value === undefined) return;
  field.focus();
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  for (const type of ['input', 'change', 'focusout']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Moves a slider a twentieth of the way. */
export function slide(control: HTMLElement, way: number): void {
  const slider = control as HTMLInputElement;
  const { min, max, step, valueAsNumber } = slider;
  fill(slider, String(valueAsNumber + way * Math.max(Number(step) || 1, (Number(max) - Number(min)) / 20)));
}

export const SLIDER = '[type=range]';

const TYPED_IN = 'textarea, input:not([type=checkbox], [type=radio], [type=file], [type=submit])';

export async function activate(control: HTMLElement): Promise<void> {
  if (isRegion(control)) return canScroll(control, 1) ? scroll(control, 1) : control.scrollTo(0, 0);
  if (control instanceof HTMLSelectElement)
    return fill(
      control,
      (await askWhich(nameOf(control), [...control.options], control.selectedIndex))?.value,
    );
  if (control.matches(SLIDER)) {
    const ways = [
      { label: t`Forward`, way: 1 },
      { label: t({ message: 'Back', context: 'opposite of Forward' }), way: -1 },
    ];
    const chosen = await askWhich(nameOf(control), ways);
    return chosen && slide(control, chosen.way);
  }
  const field = control as HTMLInputElement;
  if (field.matches(TYPED_IN) && !field.readOnly) return fill(field, await askText(nameOf(field), field));
  control.focus();
  control.click();
}
