import { memo, type ReactElement } from 'react';
import { CommandButton } from '../keys/CommandButton.tsx';

/** On a phone Restart is in the menu. */
export const HistoryButtons = memo(function HistoryButtons({
  restartLabel = 'Restart',
}: {
  restartLabel?: string;
}): ReactElement {
  return (
    <>
      <CommandButton command="undo" icon="undo">
        Undo
      </CommandButton>
      <CommandButton command="redo" icon="redo">
        Redo
      </CommandButton>
      <CommandButton command="restart" icon="restart" className="wide-only">
        {restartLabel}
      </CommandButton>
    </>
  );
});
