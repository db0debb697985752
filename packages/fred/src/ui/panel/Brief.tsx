import { chordLabel, useKeysOf } from '@parlour/ui';
import type { ReactElement } from 'react';
import type { Setup } from '../../rules/index.ts';
import { describeKeys, goalOf } from '../words.ts';

export function Brief({ setup }: { setup: Setup }): ReactElement {
  const [start = ''] = useKeysOf('act');
  const [speak = ''] = useKeysOf('speak');
  return (
    <p>
      {goalOf(setup)}
      <span className="sr-only"> {describeKeys(chordLabel(start), chordLabel(speak))}</span>
    </p>
  );
}
