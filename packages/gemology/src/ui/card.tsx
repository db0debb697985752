import { plural } from '@lingui/core/macro';
import { countSolved } from '@parlour/play/storage';
import type { GameCard } from '@parlour/ui';
import { TABLES } from '../content/tables.ts';
import { TablePicture } from './TablePicture.tsx';

export const card: GameCard = {
  Picture: () => <TablePicture board=".DS..-RTQE.-ERSRO" />,
  rule: 'Swap gems into lines until the table is clear, then design your own.',
  scoring: { size: (gems) => plural(gems, 'gem'), amount: (swaps) => plural(swaps, 'swap') },
  describeProgress: (progress) => `${countSolved(progress, 'level')} of ${TABLES.length} tables cleared`,
};
