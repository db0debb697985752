import { use, type ReactElement } from 'react';
import { CommandButton } from '../keys/CommandButton.tsx';
import { CommandsContext } from '../keys/Commands.ts';
import { settings } from '../settings.ts';
import { useStore } from '../useStore.ts';

export function Toolbar({ levelsTitle }: { levelsTitle: string }): ReactElement {
  const { bindings } = use(CommandsContext);
  const { muted } = useStore(settings);
  const tools = [
    ['levels', levelsTitle],
    ['share', 'Share'],
    ['help', 'Help'],
  ] as const;
  return (
    <>
      {tools.map(
        ([command, label]) =>
          bindings.some(({ id }) => id === command) && (
            <CommandButton key={command} command={command} look="quiet" icon={command} title={label}>
              <span className="max-md:sr-only">{label}</span>
            </CommandButton>
          ),
      )}
      <CommandButton
        command="mute"
        look="quiet"
        icon={muted ? 'muted' : 'sound'}
        aria-label="Mute"
        title="Mute"
        aria-pressed={muted}
      />
    </>
  );
}
