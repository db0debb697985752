import { t } from '@lingui/core/macro';
import { announce, announceRefusal, type Handlers } from '@parlour/ui';
import { usePainting } from '@parlour/ui/editor';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useRef } from 'react';
import { Brush, layoutHistory, type Edit } from '../../ecs/layout.ts';
import { cellAtIndex, cursorCell, pointAt, readBoard } from '../../ecs/sockets.ts';
import { EMPTY, KINDS, type Slot } from '../../rules/board.ts';
import { faultsOf } from '../../rules/faults.ts';
import { explain } from '../../words/faults.ts';

import { answerQuestions } from '../table/reading.ts';
import type { Gestures } from '../table/TableScene.tsx';
import { describeEdit, EDIT_OBSTACLES, READY } from './words.ts';

const CYCLE: readonly Slot[] = [EMPTY, ...KINDS];

interface Editing {
  handlers: Handlers;
  gestures: Gestures;
  /** False when the edit changes nothing. */
  play(edit: Edit): boolean;
}

/** Turns keys and gestures into edits, and says what each did and what faults it made. */
export function useEditing(): Editing {
  const world = useWorld();
  const actions = useActions(layoutHistory.actions);
  const inHand = useTrait(world, Brush)?.paint;
  const nextFault = useRef(0);

  function play(edit: Edit): boolean {
    const before = readBoard(world);
    const outcome = actions.play(edit);
    if (!outcome.ok) announce(EDIT_OBSTACLES[outcome.reason]);
    else {
      announce(describeEdit(edit, before, outcome.state), { sound: 'mark' });
      nextFault.current = 0;
    }
    return outcome.ok;
  }

  const paint = (slot: Slot): void => void play({ paint: slot, cells: [cursorCell(world)] });

  function cycle(by: number): void {
    const [row, column] = cursorCell(world);
    paint(CYCLE[(CYCLE.indexOf(readBoard(world)[row][column]) + by + CYCLE.length) % CYCLE.length]);
  }

  const brush = (): void => (inHand ? paint(inHand) : cycle(1));

  function visitFault(): void {
    const all = faultsOf(readBoard(world));
    if (all.length === 0) return announce(READY);
    const at = nextFault.current++ % all.length;
    const { cells } = all[at];
    if (cells.length > 0) pointAt(world, cells[0]);
    announceRefusal(t`Fault ${at + 1} of ${all.length}. ${explain(all[at])}`);
  }

  const handlers: Handlers = {
    ...answerQuestions(world, () => ''),
    ...Object.fromEntries(KINDS.map((kind) => [`paint${kind}`, () => paint(kind)])),
    brush,
    cycleBack: () => cycle(-1),
    erase: () => paint(EMPTY),
    fault: visitFault,
  };
  const stroke =
    inHand &&
    ((cells: number[]) => play({ paint: inHand, cells: cells.map((cell) => cellAtIndex(world, cell)) }));
  return { handlers, play, gestures: usePainting({ tap: brush, stroke, retract: actions.retract }) };
}
