import { westernDigits } from '@parlour/play/words';
import type { InputEvent } from 'react';

/** For a number field's `onBeforeInput`: a browser drops digits that are not its own language's. */
export function takeAnyDigits(event: InputEvent): void {
  const digits = westernDigits(event.data);
  if (digits === event.data) return;
  event.preventDefault();
  // Nothing else can type at a number field's caret.
  document.execCommand('insertText', false, digits);
}
