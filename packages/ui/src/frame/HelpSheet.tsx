import { use, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { CommandsContext } from '../keys/Commands.ts';
import { Keys } from '../keys/Keys.tsx';
import { Dialog } from '../primitives/Dialog.tsx';
import { Toggle } from '../primitives/Toggle.tsx';
import { changeSettings, LISTENING, listeningOptions, settings } from '../settings.ts';
import { useStore } from '../useStore.ts';

export function ListeningOptions(): ReactNode {
  const chosen = useStore(settings);
  return listeningOptions.map((option) => (
    <Toggle
      key={option}
      checked={chosen[option]}
      onChange={(checked) => changeSettings({ [option]: checked })}
    >
      {LISTENING[option]}
    </Toggle>
  ));
}

interface HelpSheetProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A page's rules, and the keys that work in it now. */
export function HelpSheet({ title, onClose, children }: HelpSheetProps): ReactElement {
  const bindings = use(CommandsContext).bindings.filter(({ keys }) => keys.length > 0);
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="grid gap-4">
        {/* Focus starts on text, so that a screen reader reads on from there with its own keys. */}
        <p data-autofocus tabIndex={-1} className="sr-only">
          Read on for the rules and the keys. Escape closes this.
        </p>
        <div className="prose">{children}</div>
        <h3 className="font-display text-lg">Keys</h3>
        <ul className="key-list">
          {bindings.map(({ id, label, keys }) => (
            <li key={id}>
              {label}
              <Keys chords={keys} />
            </li>
          ))}
        </ul>
        <h3 className="font-display text-lg">By ear</h3>
        <ListeningOptions />
        <Link href="/settings" className="link justify-self-start" onClick={onClose}>
          Change keys and other settings
        </Link>
      </div>
    </Dialog>
  );
}
