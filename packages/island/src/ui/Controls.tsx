import { CommandButton } from '@parlour/ui';
import { memo, type ReactElement } from 'react';
import { ClockButtons } from './ClockButtons.tsx';

export const Controls = memo((): ReactElement => (
  <>
    <ClockButtons />
    <CommandButton command="undo" />
    <CommandButton command="redo" className="wide-only" />
    <CommandButton command="restart" className="wide-only" />
    <CommandButton command="hint" className="wide-only" />
  </>
));

const PHONE_ITEMS = { hint: 'Hint', redo: 'Redo' };

const ITEMS = {
  problem: 'Next problem',
  step: 'Single step',
  rewind: 'Rewind',
  toEvent: 'Next event',
  toEnd: 'Run to the end',
  review: 'Why was I slow?',
  retry: 'Try again as a plan',
  shareTown: 'Share this town',
};

export const Menu = (): ReactElement[] =>
  Object.entries({ ...PHONE_ITEMS, ...ITEMS }).map(([command, label]) => (
    <CommandButton
      key={command}
      command={command}
      icon={undefined}
      className={command in PHONE_ITEMS ? 'narrow-only' : ''}
    >
      {label}
    </CommandButton>
  ));
