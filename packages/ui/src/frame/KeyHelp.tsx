import { use, type ReactElement } from 'react';
import { Link } from 'wouter';
import { CommandsContext } from '../keys/Commands.ts';
import { Keys } from '../keys/Keys.tsx';
import { ListeningOptions } from './ListeningOptions.tsx';

/** The keys that work on this page now, and the settings that go with them. */
export default function KeyHelp({ onClose }: { onClose(): void }): ReactElement {
  const bindings = use(CommandsContext).bindings.filter(({ keys }) => keys.length > 0);
  return (
    <>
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
    </>
  );
}
