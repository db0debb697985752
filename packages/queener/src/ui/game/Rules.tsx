import { t } from '@lingui/core/macro';
import { Pictures } from '@parlour/ui/guide';
import type { ReactElement } from 'react';
import { parseBoard, type Cell } from '../../rules/board.ts';
import { cellsWhere, columnOf, rowOf } from '../../rules/geometry.ts';
import type { Setup } from '../../rules/play/game.ts';
import { Miniature } from '../board/Miniature.tsx';
import { coloursFor } from '../board/palette.ts';
import { Blot, Cross, Crown } from '../board/pieces.tsx';

const SIDE = 4;
const BOARD = parseBoard('ABBB-AACC-ADDC-DDDC');
const COLOURS = coloursFor(BOARD);

const boxOf = (cell: Cell): Record<string, number> => ({
  x: columnOf(SIDE, cell),
  y: rowOf(SIDE, cell),
  width: 1,
  height: 1,
});

function Board({
  queens,
  crosses = [],
  wrong,
}: {
  queens: Cell[];
  crosses?: Cell[];
  wrong?: Cell;
}): ReactElement {
  return (
    <svg viewBox="0 0 300 200" className="queener-cloth">
      <Miniature board={BOARD} colours={COLOURS} x={56} y={6} width={188} height={188}>
        {crosses.map((cell) => !queens.includes(cell) && <Cross key={cell} {...boxOf(cell)} />)}
        {queens.map((cell) => (
          <Crown key={cell} {...boxOf(cell)} />
        ))}
        {wrong !== undefined && <Blot {...boxOf(wrong)} />}
      </Miniature>
    </svg>
  );
}

export default function Rules({ setup }: { setup: Setup }): ReactElement {
  const { stars } = parseBoard(setup.board);
  const lines = cellsWhere(BOARD, (cell) => rowOf(SIDE, cell) === 1 || columnOf(SIDE, cell) === 3);
  return (
    <Pictures
      rules={[
        [
          <Board key="goal" queens={[1, 7, 8, 14]} />,
          stars
            ? t`This board has ${stars} stars: put ${stars} queens, not one, in each row, column and region.`
            : t`Put one queen in each row, column and coloured region.`,
        ],
        [
          <Board key="touch" queens={[9]} crosses={[4, 5, 6, 8, 10, 12, 13, 14]} />,
          t`No two queens touch, even at a corner.`,
        ],
        [
          <Board key="marks" queens={[7]} crosses={lines} />,
          t`Tap or drag to cross cells out. Tap twice for a queen.`,
        ],
        [
          <Board key="wrong" queens={[1]} wrong={6} />,
          t`In Classic, a wrong queen costs one of three hearts.`,
        ],
      ]}
    />
  );
}
