import { t } from '@lingui/core/macro';
import { use, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { CommandsContext } from '../keys/Commands.ts';
import { Keys } from '../keys/Keys.tsx';
import { Toggle } from '../primitives/controls.tsx';
import { changeSettings, LISTENING, listeningOptions, settings } from '../settings.ts';
import { useStore } from '../watch.ts';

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

/** The keys that work on this page now, and the settings that go with them. */
export default function KeyHelp({ onClose }: { onClose(): void }): ReactElement {
  const bindings = use(CommandsContext).bindings.filter(({ keys }) => keys.length > 0);
  return (
    <>
      <h3 className="font-display text-lg">{t`Keys`}</h3>
      <ul className="key-list">
        {bindings.map(({ id, label, keys }) => (
          <li key={id}>
            {label}
            <Keys chords={keys} />
          </li>
        ))}
      </ul>
      <h3 className="font-display text-lg">{t`By ear`}</h3>
      <ListeningOptions />
      <Link href="/settings" className="link justify-self-start" onClick={onClose}>
        {t`Change keys and other settings`}
      </Link>
    </>
  );
}
