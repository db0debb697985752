import { memo, use, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../primitives/Button.tsx';
import { chordLabel, chordShortcut } from './chord.ts';
import { CommandsContext, useKeysOf } from './Commands.ts';

const USUAL: Record<string, ButtonProps | undefined> = {
  undo: { icon: 'undo', children: 'Undo' },
  redo: { icon: 'redo', children: 'Redo' },
  restart: { icon: 'restart', children: 'Restart' },
  hint: { icon: 'hint', children: 'Hint' },
  // It stands above the message, so that it stays under the finger from step to step.
  explain: { icon: 'next', look: 'primary', className: 'order-first min-h-9' },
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
