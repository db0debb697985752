import { memo, use, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../primitives/Button.tsx';
import { chordLabel, chordShortcut } from './chord.ts';
import { CommandsContext, useKeysOf } from './Commands.ts';

/** A button that does what a key does, and shows that key. */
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
      {...rest}
    />
  );
});
