import { chordLabel, useKeysOf } from '@parlour/ui';
import type { ReactElement } from 'react';
import type { Mode, Setup } from '../../rules/index.ts';

const BRIEFS: Record<Mode, string> = {
  classic: 'Fred lights a sequence of pads. Press the same pads in the same order, and he adds one more.',
  insane: 'Repeat Fred’s sequence. The pads change places after every round, so remember colours.',
  party: 'Each player in turn repeats Fred’s sequence until they are out. The longest wins.',
  duel: 'Repeat the sequence so far, then add a step for your rival. The first slip loses.',
};

export function Brief({ setup }: { setup: Setup }): ReactElement {
  const [start = ''] = useKeysOf('act');
  const [speak = ''] = useKeysOf('speak');
  return (
    <p>
      {setup.toBeat !== undefined && 'A friend has challenged you. '}
      {BRIEFS[setup.mode]}
      <span className="sr-only">
        {' '}
        {chordLabel(start)} starts. {chordLabel(speak)} has the sequence spoken.
      </span>
    </p>
  );
}
