import { cursorActions, defineCoach, inIndexOrder, need, put } from '@parlour/play/ecs';
import type { Entity, World } from 'koota';
import type { Board, Cell } from '../rules/board.ts';
import { bandOf, blocksOf, type Advice } from '../rules/coach/advice.ts';
import { liesIn } from '../rules/logic/units.ts';
import { Layout, Spotlight, Square, type Light } from './traits.ts';

export const squaresOf = (world: World): Entity[] => inIndexOrder(world.query(Square), Square);

/** Gives the world one entity for each cell of this board, keeping those that it has. */
export function layOut(world: World, board: Board): void {
  const squares = squaresOf(world);
  for (const spare of squares.slice(board.regions.length)) spare.destroy();
  board.regions.forEach((region, index) => put(squares[index] ?? world.spawn(), Square, { index, region }));
  put(world, Layout, board);
  cursorActions(world).shapeGrid(board.size, board.regions.length);
}

function lightOn(board: Board, cell: Cell, advice: Advice, step: number): Light {
  const now = advice.steps[step] ?? advice;
  // An argument's suppositions pile up, step on step.
  const soFar = step < 0 ? [advice] : advice.steps.slice(0, step + 1);
  const isTarget = now.place === cell || now.cross.includes(cell) || advice.remove === cell;
  const isQueen = soFar.some(({ place }) => place === cell);
  const isCrossed = soFar.some(({ cross }) => cross.includes(cell));
  const band = bandOf(board, now);
  const isInBand = band && liesIn(board, band, cell);
  return {
    part: isTarget ? 'target' : now.evidence.includes(cell) ? 'evidence' : isInBand ? 'band' : undefined,
    block: blocksOf(now).findIndex((block) => block.includes(cell)) + 1 || undefined,
    ghost: isQueen ? 'queen' : isCrossed ? 'cross' : undefined,
  };
}

export const coach = defineCoach<Advice>({
  stepsOf: ({ steps }) => steps.length,
  light: (world, advice, step) =>
    squaresOf(world).forEach((square, cell) =>
      put(square, Spotlight, advice ? lightOn(need(world, Layout), cell, advice, step) : {}),
    ),
});

export const { Coaching } = coach;
