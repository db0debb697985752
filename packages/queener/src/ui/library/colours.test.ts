import { expect, test } from 'vitest';
import { LEVELS } from '../../content/levels.ts';
import { parseBoard } from '../../rules/board.ts';
import { legible } from '../../rules/credits.ts';
import { neighboursOf } from '../../rules/geometry.ts';
import { gapBetween, PALETTE } from '../board/palette.ts';
import { coloursOf } from './myBoards.tsx';

test('regions with no chosen colour take one that is still free', () => {
  expect(coloursOf(3, [PALETTE[1]])).toEqual([PALETTE[1], PALETTE[0], PALETTE[2]]);
});

test.each(LEVELS.filter(({ colours }) => colours))(
  '$id has legible colours, and its neighbours differ to every eye',
  ({ board, colours }) => {
    const { size, regions } = parseBoard(board);
    expect([new Set(colours).size, colours.map(legible)]).toEqual([size, colours]);
    const gaps = regions.flatMap((own, cell) =>
      neighboursOf(size, cell).flatMap((next) =>
        regions[next] === own ? [] : gapBetween(colours[own], colours[regions[next]]),
      ),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(30);
  },
);
