import { t } from '@lingui/core/macro';
import { createContext, memo, use, type ReactElement, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../primitives/controls.tsx';
import { chordLabel, chordShortcut } from './chord.ts';
import { CommandsContext, useKeysOf } from './Commands.ts';

const USUAL: Record<string, ButtonProps | undefined> = {
  undo: { icon: 'undo', children: t`Undo` },
  redo: { icon: 'redo', children: t`Redo` },
  restart: { icon: 'restart', children: t`Restart` },
  hint: { icon: 'hint', children: t`Hint` },
};

/** The commands that are not offered here and now. Their keys still answer. */
export const Unwanted = createContext<readonly string[]>([]);

/** A button that does what a key does, and shows that key. A command that the games share looks alike in each. */
export const CommandButton = memo(function CommandButton({
  command,
  ...rest
}: ButtonProps & { command: string }): ReactNode {
  const { run } = use(CommandsContext);
  const [chord] = useKeysOf(command);
  if (use(Unwanted).includes(command)) return null;
  return (
    <Button
      data-command={command}
      aria-keyshortcuts={chord && chordShortcut(chord)}
      // Drawn by CSS, so that the button's text stays its name.
      data-key={chord && chordLabel(chord)}
      onClick={() => run(command)}
      {...USUAL[command]}
      {...rest}
    />
  );
});

/** On a phone Restart is in the menu. Redo comes later, and takes a place that moves Undo from under no finger. */
export const HistoryButtons = memo(function HistoryButtons({
  restartLabel = t`Restart`,
}: {
  restartLabel?: string;
}): ReactElement {
  return (
    <>
      <CommandButton command="undo" />
      <CommandButton command="redo" className="wide:order-first wide:col-span-full" />
      <CommandButton command="restart" className="wide-only">
        {restartLabel}
      </CommandButton>
    </>
  );
});
