import { t } from '@lingui/core/macro';
import { use, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { Unwanted } from '../keys/CommandButton.tsx';
import { CommandsContext } from '../keys/Commands.ts';
import { Keys } from '../keys/Keys.tsx';
import { useHasKeys } from '../keys/useHasKeys.ts';
import { Button, Toggle } from '../primitives/controls.tsx';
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

/** What follows the rules: the way to the guide, the keys that work on this page now, and the settings that go with them. */
export default function KeyHelp({ onClose }: { onClose(): void }): ReactElement {
  const { bindings, run } = use(CommandsContext);
  const unwanted = use(Unwanted);
  const hasKeys = useHasKeys();
  const guide = bindings.find(({ id }) => id === 'guide');
  return (
    <>
      {guide && (
        <Button look="primary" className="justify-self-start" onClick={() => run('guide')}>
          {guide.label}
        </Button>
      )}
      {hasKeys && (
        <>
          <h3 className="font-display text-lg">{t`Keys`}</h3>
          <ul className="key-list">
            {bindings
              .filter(({ id, keys }) => keys.length > 0 && !unwanted.includes(id))
              .map(({ id, label, keys }) => (
                <li key={id}>
                  {label}
                  <Keys chords={keys} />
                </li>
              ))}
          </ul>
        </>
      )}
      <h3 className="font-display text-lg">{t`By ear`}</h3>
      <ListeningOptions />
      <Link
        href="/settings"
        className="link flex min-h-touch min-w-touch items-center justify-self-start"
        onClick={onClose}
      >
        {hasKeys ? t`Change keys and other settings` : t`Settings`}
      </Link>
    </>
  );
}
