import { listOf } from '@parlour/play';
import {
  announce,
  Button,
  changeSettings,
  chordLabel,
  Keys,
  remapped,
  settings,
  useStore,
  type KeyBinding,
  type Keymap,
} from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { clashesOf } from './clashes.ts';
import { KeyCapture } from './KeyCapture.tsx';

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
        `${binding.label}: ${listOf(now.keys.map(chordLabel), 'or')}.`,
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
            <li
              key={binding.id}
              className="relative flex flex-wrap items-center gap-x-1 border-t border-line py-0.5"
            >
              <span className="min-w-16 flex-1">{binding.label}</span>
              <Keys chords={binding.keys} />
              <Button
                look="quiet"
                className="text-accent"
                aria-label={`Add a key: ${binding.label}`}
                onClick={() => setChanging({ binding: shipped, kept: binding.keys })}
              >
                Add
              </Button>
              <Button
                look="quiet"
                className="text-accent"
                aria-label={`Change: ${binding.label}`}
                onClick={() => setChanging({ binding: shipped, kept: shipped.keys.filter(isArrow) })}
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
          binding={changing.binding}
          byPlace={changing.binding.keys.some((chord) => chord.startsWith('@'))}
          onChoose={(chord) => remap(changing.binding, [...new Set([...changing.kept, chord])])}
          onClose={() => setChanging(undefined)}
        />
      )}
    </section>
  );
}
