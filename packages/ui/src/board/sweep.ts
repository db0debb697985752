// Shift and an arrow: a drag by keyboard.
import { select, t } from '@lingui/core/macro';
import { cursorActions } from '@parlour/play/ecs';
import type { World } from 'koota';
import type { Handlers, KeyBinding } from '../keys/keymap.ts';

const WAYS = [
  ['Up', 0, -1],
  ['Down', 0, 1],
  ['Left', -1, 0],
  ['Right', 1, 0],
] as const;

export const sweepBindings = (verb: string): KeyBinding[] =>
  WAYS.map(([way]) => ({
    id: `sweep${way}`,
    label: t`${verb}, moving ${select(way, { Up: 'up', Down: 'down', Left: 'left', other: 'right' })}`,
    keys: [`Shift+Arrow${way}`],
    repeats: true,
  }));

/** `sweep` gets the cursor's cell, and the one that it has moved to. */
export function sweepHandlers(world: World, sweep: (cells: number[]) => void): Handlers {
  const { cursor, moveCursor } = cursorActions(world);
  function step(right: number, down: number): void {
    const from = cursor();
    sweep(moveCursor(right, down) ? [from, cursor()] : [from]);
  }
  return Object.fromEntries(WAYS.map(([way, right, down]) => [`sweep${way}`, () => step(right, down)]));
}
