import { use, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { chordLabel } from '../keys/chord.ts';
import { CommandsContext } from '../keys/Commands.ts';
import { Toggle } from '../primitives/Toggle.tsx';
import { changeSettings, settings } from '../settings.ts';
import { useStore } from '../useStore.ts';

/** A game's rules, and the keys that work in it now. */
export function HelpSheet({ children }: { children: ReactNode }): ReactElement {
  const bindings = use(CommandsContext).bindings.filter(({ keys }) => keys.length > 0);
  const { speakCursor } = useStore(settings);
  return (
    <div className="grid gap-4">
      <div className="prose">{children}</div>
      <h3 className="font-display text-lg">Keys</h3>
      <dl className="gap-x-8 text-sm sm:columns-2">
        {bindings.map(({ id, label, keys }) => (
          <div
            key={id}
            className="flex break-inside-avoid items-center justify-between gap-3 border-t border-line py-1.5"
          >
            <dt>{label}</dt>
            <dd className="flex flex-wrap justify-end gap-1">
              {keys.map((chord) => (
                <kbd key={chord}>{chordLabel(chord)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <Toggle checked={speakCursor} onChange={(checked) => changeSettings({ speakCursor: checked })}>
        Speak cursor moves, if your screen reader is silent when you press the arrows
      </Toggle>
      <Link href="/settings" className="link justify-self-start">
        Change keys and other settings
      </Link>
    </div>
  );
}
