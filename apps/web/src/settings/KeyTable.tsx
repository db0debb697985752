import { t } from '@lingui/core/macro';

import { COLON, FULL_STOP, listOf } from '@parlour/play/words';
import {
  announce,
  Button,
  changeSettings,
  chordLabel,
  chordsOf,
  Dialog,
  Keys,
  remapped,
  settings,
  useStore,
  type KeyBinding,
  type Keymap,
} from '@parlour/ui';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { clashesOf } from './clashes.ts';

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

function KeyCapture({ binding, byPlace, onChoose, onClose }: KeyCaptureProps): ReactElement {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat || NOT_A_CHOICE.includes(event.key)) return;
    event.preventDefault();
    const chords = chordsOf(event);
    onChoose((byPlace && chords.find((chord) => chord.includes('@'))) || chords[0]);
  }
  return (
    <Dialog small title={binding.label} onClose={onClose}>
      <label className="grid gap-2">
        {t`Press the new key. Escape keeps the old one.`}
        <input data-autofocus className="field" value="" onChange={() => {}} onKeyDown={onKeyDown} />
      </label>
    </Dialog>
  );
}

const isArrow = (chord: string): boolean => chord.includes('Arrow');

/** One keymap's bindings, each of which can be given another key, changed or put back. The arrows always stay. */
export function KeyTable({ keymap, games }: { keymap: Keymap; games: Keymap[] }): ReactElement {
  const remaps = useStore(settings).keys;
  const [changing, setChanging] = useState<{ binding: KeyBinding; kept: string[] }>();

  function remap(binding: KeyBinding, keys?: string[]): void {
    const name = `${keymap.id}.${binding.id}`;
    const { [name]: _old, ...others } = settings.read().keys;
    const next = keys ? { ...others, [name]: keys } : others;
    changeSettings({ keys: next });
    const now = { ...binding, keys: keys ?? binding.keys };
    announce(
      [
        `${binding.label}${COLON}${listOf(now.keys.map(chordLabel), 'or')}${FULL_STOP}`,
        ...clashesOf(keymap, now, games, next),
      ].join(' '),
    );
    setChanging(undefined);
  }

  return (
    <section aria-label={keymap.title} className="card px-gutter py-1">
      <ul className="grid gap-x-10 text-sm md:grid-cols-2">
        {remapped(keymap, remaps).map((binding, at) => {
          const shipped = keymap.bindings[at];
          return (
            <li
              key={binding.id}
              className="relative flex flex-wrap items-center gap-x-1 border-b border-line py-0.5"
            >
              <span className="flex-[1_1_5rem]">{binding.label}</span>
              <Keys chords={binding.keys} />
              {`${keymap.id}.${binding.id}` in remaps && (
                <Button
                  look="quiet"
                  icon="restart"
                  title={t`Reset`}
                  aria-label={t`Reset: ${binding.label}`}
                  onClick={({ currentTarget }) => {
                    // This button is about to go.
                    (currentTarget.nextElementSibling as HTMLElement).focus();
                    remap(shipped);
                  }}
                />
              )}
              <Button
                look="quiet"
                className="text-accent"
                aria-label={t`Change: ${binding.label}`}
                onClick={() => setChanging({ binding: shipped, kept: shipped.keys.filter(isArrow) })}
              >
                {t`Change`}
              </Button>
              <Button
                look="quiet"
                icon="plus"
                className="text-accent"
                title={t`Add a key`}
                aria-label={t`Add a key: ${binding.label}`}
                onClick={() => setChanging({ binding: shipped, kept: binding.keys })}
              />
              {clashesOf(keymap, binding, games, remaps).map((clash) => (
                <p key={clash} className="w-full pb-1 font-semibold text-bad">
                  {t`Clash: ${clash}`}
                </p>
              ))}
            </li>
          );
        })}
      </ul>
      {changing && (
        <KeyCapture
          binding={changing.binding}
          byPlace={changing.binding.keys.some((chord) => chord.startsWith('@'))}
          onChoose={(chord) => remap(changing.binding, [...new Set([...changing.kept, chord])])}
          onClose={() => setChanging(undefined)}
        />
      )}
    </section>
  );
}
