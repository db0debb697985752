import { capitalised } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { announce, announceRefusal, announceTravel, type Handlers } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { tableActions } from '../ecs/actions.ts';
import { cursorCell } from '../ecs/sockets.ts';
import { Tweezers } from '../ecs/traits.ts';
import { EMPTY, isLift, placeOf, statusOf, type Cell, type Move } from '../rules/index.ts';
import { describeOutcome, describeStanding } from './speech.ts';
import { chime } from './table/motion.ts';
import { answerQuestions, nameOf, neighbourOf, type Way } from './table/reading.ts';
import type { Gestures } from './table/TableScene.tsx';
import { useSwapGestures } from './table/useSwapGestures.ts';

interface Occasions {
  /** Called on the move that clears the table. What it returns is said after the move. */
  onCleared(): string;
  /** Uses up a lift, or answers false. */
  spendLift?(): boolean;
}

interface Swapping {
  handlers: Handlers;
  gestures: Gestures;
  choose(cell: Cell): void;
}

/** Selecting, swapping, undo and Reset, for the game and for the designer's own solve. */
export function useSwapping({ onCleared, spendLift }: Occasions): Swapping {
  const world = useWorld();
  const actions = useActions(tableActions);
  const standing = (): string => describeStanding(actions.state());

  function play(move: Move): void {
    const played = actions.move(move);
    if (!played.ok) return announceRefusal(played.reason);
    const state = actions.state();
    const status = statusOf(state);
    const outcome = describeOutcome(played.before, played.account, state);
    chime(played.account.waves.length);
    announce(status === 'cleared' ? `${outcome} ${onCleared()}`.trim() : outcome, {
      sound: status === 'out-of-swaps' ? 'lose' : 'move',
    });
  }

  function unselect(): void {
    if (!actions.selected() && !need(world, Tweezers).isInHand) return;
    actions.select();
    actions.takeTweezers(false);
    announce('Unselected.', { sound: 'undo' });
  }

  function choose(cell: Cell): void {
    const state = actions.state();
    const slot = state.board[cell[0]][cell[1]];
    const held = actions.selected();
    const distance = held && Math.abs(held[0] - cell[0]) + Math.abs(held[1] - cell[1]);
    if (held && distance === 1) return play([...held, ...cell]);
    if (slot === EMPTY) return announceRefusal('There is no gem there.');
    if (need(world, Tweezers).isInHand && spendLift?.()) return play({ lift: cell });
    if (distance === 0) return unselect();
    if (statusOf(state) === 'out-of-swaps') return announceRefusal('There are no swaps left: undo or reset.');
    actions.select(cell);
    const instead = held ? ' instead: only neighbours swap' : '';
    announce(`${capitalised(nameOf(slot))} at ${placeOf(cell)} selected${instead}.`, { sound: 'mark' });
  }

  const push = (cell: Cell, way: Way): void => play([...cell, ...neighbourOf(cell, way)]);

  const describeTravel = (verb: string) => (move: Move | null) => {
    if (!move) return `${verb}. ${actions.round().setup.name}: ${standing()}`;
    const what = isLift(move) ? `lift at ${placeOf(move.lift)}` : `swap at ${placeOf([move[0], move[1]])}`;
    return `${verb}: the ${what}. ${standing()}`;
  };

  const handlers: Handlers = {
    ...answerQuestions(world, standing),
    select: () => choose(cursorCell(world)),
    unselect,
    swapUp: () => push(cursorCell(world), 'Up'),
    swapDown: () => push(cursorCell(world), 'Down'),
    swapLeft: () => push(cursorCell(world), 'Left'),
    swapRight: () => push(cursorCell(world), 'Right'),
    undo: ({ held }) => announceTravel(actions.undo(held), describeTravel('Undone')),
    redo: ({ held }) => announceTravel(actions.redoMove(held), describeTravel('Redone')),
    restart() {
      actions.reset();
      actions.select();
      announce(`The table is reset. ${standing()}`, { sound: 'undo' });
    },
  };
  return { handlers, choose, gestures: useSwapGestures(choose, push) };
}
