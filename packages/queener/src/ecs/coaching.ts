import { put } from '@parlour/play/ecs';
import type { World } from 'koota';
import type { Cell } from '../rules/board.ts';
import type { Advice } from '../rules/coach/advice.ts';
import { squaresOf } from './squares.ts';
import { Coaching, Spotlight, type Light } from './traits.ts';

function lightOn(cell: Cell, advice: Advice, step: number): Light {
  const now = advice.steps[step] ?? advice;
  // An argument's suppositions pile up, step on step.
  const soFar = step < 0 ? [advice] : advice.steps.slice(0, step + 1);
  const isTarget = now.place === cell || now.cross.includes(cell) || advice.remove === cell;
  const isQueen = soFar.some(({ place }) => place === cell);
  const isCrossed = soFar.some(({ cross }) => cross.includes(cell));
  return {
    part: isTarget ? 'target' : now.evidence.includes(cell) ? 'evidence' : undefined,
    ghost: isQueen ? 'queen' : isCrossed ? 'cross' : undefined,
  };
}

/** Lights up a piece of advice, or one step of its argument. Null puts the lights out. */
export function showAdvice(world: World, advice: Advice | null, step = -1): void {
  const wasLit = Boolean(world.get(Coaching)?.advice);
  put(world, Coaching, { advice, step });
  if (!advice && !wasLit) return;
  squaresOf(world).forEach((square, cell) =>
    put(square, Spotlight, advice ? lightOn(cell, advice, step) : {}),
  );
}
