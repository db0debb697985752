import { t } from '@lingui/core/macro';
import { countSolved } from '@parlour/play/storage';
import { clockTime } from '@parlour/play/words';
import type { GameCard } from '@parlour/ui';
import type { ReactElement } from 'react';
import { parseBoard } from '../rules/board.ts';
import { describeResult, LEVEL_NAMES } from '../words/levels.ts';
import { Miniature } from './board/Miniature.tsx';
import { coloursFor } from './board/palette.ts';
import { Cross, Crown } from './board/pieces.tsx';

const BOARD = parseBoard('AABBB-ACCBB-ACDDB-CCDEE-CDDEE');
const COLOURS = coloursFor(BOARD);
// oxfmt-ignore
const [QUEENS, CROSSES] = [[[0, 0], [3, 1], [1, 2], [4, 3]], [[1, 0], [2, 0], [0, 1], [1, 1], [2, 2], [3, 4], [4, 4]]];

function Picture(): ReactElement {
  return (
    <svg viewBox="0 0 300 200" className="queener-cloth" aria-hidden="true">
      <g transform="rotate(-5 150 100)">
        <Miniature board={BOARD} colours={COLOURS} x={65} y={15} width={170} height={170}>
          {CROSSES.map(([x, y]) => (
            <Cross key={`${x} ${y}`} x={x} y={y} width={1} height={1} />
          ))}
          {QUEENS.map(([x, y]) => (
            <Crown key={y} x={x + 0.05} y={y + 0.05} width={0.9} height={0.9} />
          ))}
        </Miniature>
      </g>
    </svg>
  );
}

export const card: GameCard = {
  Picture,
  rule: t`One queen in each row, column and region, and no two touching.`,
  describeProgress: (progress) =>
    t`${countSolved(progress, 'level')} of ${Object.keys(LEVEL_NAMES).length} levels solved`,
  describeResult,
  scoring: { size: (side) => `${side}×${side}`, amount: clockTime },
};
