import { useEffect } from 'react';
import { isDialogOpen } from '../primitives/Dialog.tsx';
import type { Commands } from './Commands.ts';
import { bindingFor } from './keymap.ts';

const FIELDS = 'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=file])';

/** Hears keys wherever the focus is, but for what is typed in a field. Beside a board, only those marked `anywhere`. */
export function usePageKeys({ bindings, run }: Commands, hasBoard: boolean): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.defaultPrevented || !event.key || isDialogOpen()) return;
      const isTyping = event.target instanceof Element && event.target.matches(FIELDS);
      const binding = bindingFor(bindings, event);
      if (!binding || (hasBoard && !binding.anywhere)) return;
      if (isTyping && !(binding.anywhere && (event.ctrlKey || event.metaKey))) return;
      event.preventDefault();
      if (!event.repeat || binding.repeats) run(binding.id, event.repeat);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [bindings, run, hasBoard]);
}
