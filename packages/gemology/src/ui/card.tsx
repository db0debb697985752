import { t } from '@lingui/core/macro';
import type { Result } from '@parlour/play';
import { countSolved } from '@parlour/play/storage';
import type { GameCard } from '@parlour/ui';
import { TABLES } from '../content/tables.ts';
import { inGems, inSwaps } from '../words/gems.ts';
import { TablePicture } from './TablePicture.tsx';

export const describeResult = ({ score, facts }: Result): string =>
  t`${score} of ${inSwaps(Number(facts?.allowance))}`;

export const card: GameCard = {
  Picture: () => <TablePicture board=".DS..-RTQE.-ERSRO" />,
  rule: t`Swap gems into lines until the table is clear, then design your own.`,
  describeResult,
  scoring: { size: inGems, amount: inSwaps },
  describeProgress: (progress) => t`${countSolved(progress, 'level')} of ${TABLES.length} tables cleared`,
};
