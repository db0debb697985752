import { t } from '@lingui/core/macro';
import { announce, announceRefusal, type Handlers } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { tableActions } from '../ecs/actions.ts';
import { cursorCell } from '../ecs/sockets.ts';
import { EMPTY, type Cell } from '../rules/board.ts';
import { neighbourOf, type Move, type Way } from '../rules/moves.ts';
import { statusOf } from '../rules/puzzle.ts';
import { explain } from '../words/faults.ts';
import { chime } from './table/motion.ts';
import { answerQuestions } from './table/reading.ts';
import type { Gestures } from './table/TableScene.tsx';
import { useSwapGestures } from './table/useSwapGestures.ts';
import { describeOutcome, describeSelection, describeStanding, REAL_TABLE } from './words.ts';

interface Occasions {
  /** Called on the move that clears the table. What it returns is said after the move. */
  onCleared(): string | undefined;
  /** Uses up a lift, or answers false. */
  spendLift?(): boolean;
}

export interface Swapping {
  handlers: Handlers;
  gestures: Gestures;
  choose(cell: Cell): void;
  onTableClick(): void;
}

/** Selecting and swapping, for the game and for the designer's own solve. */
export function useSwapping({ onCleared, spendLift }: Occasions): Swapping {
  const world = useWorld();
  const actions = useActions(tableActions);
  const standing = (): string => describeStanding(actions.state());

  /** What is done to a supposed table only brings the real one back. */
  function leftSlides(): boolean {
    const hasLeft = actions.leaveSlides();
    if (hasLeft) announce(REAL_TABLE, { sound: 'undo' });
    return hasLeft;
  }

  function play(move: Move): void {
    if (leftSlides()) return;
    const played = actions.move(move);
    if (!played.ok) return announceRefusal(explain(played.reason));
    const state = actions.state();
    const status = statusOf(state);
    const outcome = describeOutcome(played.before, played.account, state);
    chime(played.account.waves.length);
    const sequel = status === 'cleared' && onCleared();
    announce(sequel ? `${outcome} ${sequel}` : outcome, {
      sound: status === 'out-of-swaps' ? 'lose' : 'move',
    });
  }

  function unselect(): void {
    const isHolding = actions.selected() || actions.hasTweezers();
    if (leftSlides()) return;
    actions.select();
    if (!isHolding) return;
    actions.takeTweezers(false);
    announce(t`Unselected.`, { sound: 'undo' });
  }

  function onTableClick(): void {
    if (!leftSlides() && actions.toggleResetOffer())
      announce(t`Reset the table? Undo takes a reset back.`, { sound: 'mark' });
  }

  /** An empty slot is bare table, unless it was meant as the other half of a swap. */
  function click(cell: Cell): void {
    if (actions.state().board[cell[0]][cell[1]] === EMPTY && !actions.selected()) onTableClick();
    else choose(cell);
  }

  function choose(cell: Cell): void {
    if (leftSlides()) return;
    const state = actions.state();
    const slot = state.board[cell[0]][cell[1]];
    const held = actions.selected();
    const distance = held && Math.abs(held[0] - cell[0]) + Math.abs(held[1] - cell[1]);
    if (held && distance === 1) return play([...held, ...cell]);
    if (slot === EMPTY) return announceRefusal(t`There is no gem there.`);
    if (actions.hasTweezers() && spendLift?.()) return play({ lift: cell });
    if (distance === 0) return unselect();
    if (statusOf(state) === 'out-of-swaps')
      return announceRefusal(t`There are no swaps left: undo or reset.`);
    actions.select(cell);
    announce(describeSelection(slot, cell, held !== undefined), { sound: 'mark' });
  }

  const push = (cell: Cell, way: Way): void => play([...cell, ...neighbourOf(cell, way)]);

  const handlers: Handlers = {
    ...answerQuestions(world, standing),
    select: () => choose(cursorCell(world)),
    unselect,
    swapUp: () => push(cursorCell(world), 'Up'),
    swapDown: () => push(cursorCell(world), 'Down'),
    swapLeft: () => push(cursorCell(world), 'Left'),
    swapRight: () => push(cursorCell(world), 'Right'),
  };
  return { handlers, choose, onTableClick, gestures: useSwapGestures(click, push) };
}
