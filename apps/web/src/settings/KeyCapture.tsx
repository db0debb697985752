import { chordsOf, Dialog, type KeyBinding } from '@parlour/ui';
import type { KeyboardEvent, ReactElement } from 'react';

/** Keys that leave the dialog, and keys that are only ever part of a chord. */
const NOT_A_CHOICE = [
  'Tab',
  'Escape',
  'Shift',
  'Control',
  'Alt',
  'AltGraph',
  'Meta',
  'CapsLock',
  'Dead',
  'Unidentified',
];

interface KeyCaptureProps {
  binding: KeyBinding;
  /** Remember the key's place rather than its letter. */
  byPlace: boolean;
  onChoose(chord: string): void;
  onClose(): void;
}

export function KeyCapture({ binding, byPlace, onChoose, onClose }: KeyCaptureProps): ReactElement {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat || NOT_A_CHOICE.includes(event.key)) return;
    event.preventDefault();
    const chords = chordsOf(event);
    onChoose((byPlace && chords.find((chord) => chord.includes('@'))) || chords[0]);
  }
  return (
    <Dialog small title={binding.label} onClose={onClose}>
      <label className="grid gap-2">
        Press the new key. Escape keeps the old one.
        <input data-autofocus className="field" value="" onChange={() => {}} onKeyDown={onKeyDown} />
      </label>
    </Dialog>
  );
}
