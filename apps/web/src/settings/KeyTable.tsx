import {
  announce,
  Button,
  changeSettings,
  chordLabel,
  remapped,
  settings,
  useStore,
  type KeyBinding,
  type Keymap,
} from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { clashesOf } from './clashes.ts';
import { KeyCapture } from './KeyCapture.tsx';

/** One keymap's bindings, each of which can be changed or put back. */
export function KeyTable({ keymap, games }: { keymap: Keymap; games: Keymap[] }): ReactElement {
  const remaps = useStore(settings).keys;
  const [changing, setChanging] = useState<KeyBinding>();

  function remap(binding: KeyBinding, keys?: string[]): void {
    const name = `${keymap.id}.${binding.id}`;
    const { [name]: _old, ...others } = settings.read().keys;
    const next = keys ? { ...others, [name]: keys } : others;
    changeSettings({ keys: next });
    const now = { ...binding, keys: keys ?? binding.keys };
    announce(
      [
        `${binding.label}: ${now.keys.map(chordLabel).join(' or ')}.`,
        ...clashesOf(keymap, now, games, next),
      ].join(' '),
    );
    setChanging(undefined);
  }

  return (
    <section aria-label={keymap.title} className="card mb-3 p-4">
      <h2 className="mb-2 font-display text-xl">{keymap.title}</h2>
      <ul className="grid gap-x-10 text-sm md:grid-cols-2">
        {remapped(keymap, remaps).map((binding, at) => {
          const shipped = keymap.bindings[at];
          return (
            <li key={binding.id} className="flex flex-wrap items-center gap-x-1 border-t border-line py-0.5">
              <span className="min-w-16 flex-1">{binding.label}</span>
              {binding.keys.map((chord) => (
                <kbd key={chord}>{chordLabel(chord)}</kbd>
              ))}
              <Button
                look="quiet"
                className="text-accent"
                aria-label={`Change: ${binding.label}`}
                onClick={() => setChanging(shipped)}
              >
                Change
              </Button>
              <Button
                look="quiet"
                icon="restart"
                title="Reset"
                aria-label={`Reset: ${binding.label}`}
                onClick={() => remap(shipped)}
              />
              {clashesOf(keymap, binding, games, remaps).map((clash) => (
                <p key={clash} className="w-full pb-1 font-semibold text-bad">
                  Clash: {clash}
                </p>
              ))}
            </li>
          );
        })}
      </ul>
      {changing && (
        <KeyCapture
          binding={changing}
          byPlace={changing.keys.some((chord) => chord.startsWith('@'))}
          onChoose={(chord) => remap(changing, [chord])}
          onClose={() => setChanging(undefined)}
        />
      )}
    </section>
  );
}
