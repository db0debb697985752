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
      <CommandButton command="undo" />
      <CommandButton command="redo" />
      <CommandButton command="restart" className="wide-only">
        {restartLabel}
      </CommandButton>
    </>
  );
});
