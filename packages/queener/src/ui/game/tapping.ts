import { standingMoves } from '@parlour/play';
import { cursorActions } from '@parlour/play/ecs';
import { queenerActions } from '../../ecs/actions.ts';
import { Tool } from '../../ecs/traits.ts';
import type { Cell } from '../../rules/board.ts';
import type { Move } from '../../rules/play/moves.ts';
import { playAloud, toggleCross, toggleQueen, type Desk } from './marking.ts';
import { preferences } from './preferences.ts';

/** The moves that first taps have made, which a second tap takes back. */
const tapped = new WeakSet<Move>();

export function tap(desk: Desk, cell: Cell, isSecond: boolean): void | Promise<void> {
  const { world } = desk;
  const actions = queenerActions(world);
  const { mode, marks, trial } = actions.state();
  const lastMove = (): Move | undefined => standingMoves(actions.round()).at(-1);
  const before = lastMove();
  const tool = world.get(Tool)?.mark;
  cursorActions(world).setCursor(cell);
  if (tool === 'suppose' && trial.length === 0) {
    playAloud(world, { type: 'suppose', cells: [cell] });
    if (lastMove() !== before) actions.chooseTool('cross');
    return;
  }
  // A double tap that has just supposed a queen means no more than that.
  if (isSecond && cell === trial[0]) return;
  if (tool === 'queen') return isSecond ? undefined : toggleQueen(desk, cell);
  if (mode === 'relaxed' && preferences.read().cycle)
    return marks[cell] === 'empty' ? toggleCross(world, cell) : toggleQueen(desk, cell);
  if (isSecond) {
    if (before?.cells[0] === cell && tapped.has(before) && !actions.bar(cell)) actions.retract();
    return toggleQueen(desk, cell);
  }
  toggleCross(world, cell);
  const made = lastMove();
  if (made && made !== before) tapped.add(made);
}
