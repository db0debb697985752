import { t } from '@lingui/core/macro';
import { memo, use, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../primitives/controls.tsx';
import { chordLabel, chordShortcut } from './chord.ts';
import { CommandsContext, useKeysOf } from './Commands.ts';

const USUAL: Record<string, ButtonProps | undefined> = {
  undo: { icon: 'undo', children: t`Undo` },
  redo: { icon: 'redo', children: t`Redo` },
  restart: { icon: 'restart', children: t`Restart` },
  hint: { icon: 'hint', children: t`Hint` },
};

/** A button that does what a key does, and shows that key. A command that the games share looks alike in each. */
export const CommandButton = memo(function CommandButton({
  command,
  ...rest
}: ButtonProps & { command: string }): ReactElement {
  const { run } = use(CommandsContext);
  const [chord] = useKeysOf(command);
  return (
    <Button
      aria-keyshortcuts={chord && chordShortcut(chord)}
      // Drawn by CSS, so that the button's text stays its name.
      data-key={chord && chordLabel(chord)}
      onClick={() => run(command)}
      {...USUAL[command]}
      {...rest}
    />
  );
});

/** On a phone Restart is in the menu. */
export const HistoryButtons = memo(function HistoryButtons({
  restartLabel = t`Restart`,
}: {
  restartLabel?: string;
}): ReactElement {
  return (
    <>
      <CommandButton command="undo" />
      <CommandButton command="redo" />
      <CommandButton command="restart" className="wide-only">
        {restartLabel}
      </CommandButton>
    </>
  );
});
