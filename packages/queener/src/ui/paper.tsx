import { t } from '@lingui/core/macro';
import { listOf } from '@parlour/play/words';
import type { Paper } from '@parlour/ui';
import type { ReactElement } from 'react';
import { parseBoard } from '../rules/board.ts';
import type { Setup } from '../rules/play/game.ts';
import { describeKind } from '../words/levels.ts';
import { bordersPath, Miniature } from './board/Miniature.tsx';
import { coloursFor } from './board/palette.ts';

const CROWN = 'm.22.76-.08-.44.21.17.15-.29.15.29.21-.17-.08.44z';

function Board({ setup, isAnswered }: { setup: Setup; isAnswered: boolean }): ReactElement {
  const board = parseBoard(setup.board);
  const { size, stars = 1 } = board;
  const lines = Array.from({ length: size }, (_, at) => `M${at} 0v${size}M0 ${at}h${size}`);
  const heavy = 0.06 + size / 150;
  const label = isAnswered
    ? t`Queens, row by row, in columns ${listOf(setup.solution.map((column) => column + 1))}`
    : t`Regions, row by row: ${setup.board}`;
  return (
    <svg
      role="img"
      aria-label={label}
      preserveAspectRatio="xMinYMin"
      viewBox={`${-heavy} ${-heavy} ${size + 2 * heavy} ${size + 2 * heavy}`}
    >
      <path d={lines.join('')} stroke="#888" strokeWidth={heavy / 7} />
      <path
        d={`${bordersPath(board)}M0 0h${size}v${size}H0z`}
        fill="none"
        stroke="#000"
        strokeWidth={heavy}
        strokeLinecap="square"
      />
      {isAnswered && (
        <path
          d={setup.solution.map((column, at) => `M${column} ${Math.floor(at / stars)}${CROWN}`).join('')}
        />
      )}
    </svg>
  );
}

function Picture({ setup }: { setup: Setup }): ReactElement {
  const board = parseBoard(setup.board);
  return <Miniature board={board} colours={setup.credits?.colours ?? setup.colours ?? coloursFor(board)} />;
}

export const paper: Paper<Setup> = {
  Picture,
  rules({ board }) {
    const { stars } = parseBoard(board);
    return stars
      ? t`On a board with ${stars} stars, place ${stars} queens in every row, every column and every region with a heavy border. No two queens may touch, even at a corner.`
      : t`Place one queen in every row, every column and every region with a heavy border. No two queens may touch, even at a corner.`;
  },
  caption: describeKind,
  Board,
};
