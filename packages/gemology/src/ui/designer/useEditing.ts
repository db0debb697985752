import { capitalised, plural } from '@parlour/play';
import { announce, announceRefusal, announceTravel, type Handlers } from '@parlour/ui';
import { useWorld } from 'koota/react';
import { useRef } from 'react';
import { Brush, layoutHistory, type Edit } from '../../ecs/layout.ts';
import { cursorCell, pointAt, readBoard } from '../../ecs/sockets.ts';
import {
  EMPTY,
  faultsOf,
  formatBoard,
  gemsOf,
  KINDS,
  placeOf,
  type Board,
  type Slot,
} from '../../rules/index.ts';
import { isInHall } from '../hall/closeDesign.ts';
import { answerQuestions, nameOf } from '../table/reading.ts';
import type { Gestures } from '../table/TableScene.tsx';
import { describeFaults, READY } from './speech.ts';
import { usePaintGestures } from './usePaintGestures.ts';

const CYCLE: readonly Slot[] = [EMPTY, ...KINDS];

function describeEdit(edit: Edit): string {
  if ('rows' in edit) return `${edit.rows} rows by ${edit.columns} columns`;
  const { paint, cells } = edit;
  return `${nameOf(paint)} ${cells.length === 1 ? `at ${placeOf(cells[0])}` : `in ${cells.length} slots`}`;
}

function describeLoss(before: Board, after: Board): string {
  const lost = gemsOf(before).length - gemsOf(after).length;
  return lost > 0 ? `: ${plural(lost, 'gem')} fell off, which undo brings back` : '';
}

interface Editing {
  handlers: Handlers;
  gestures: Gestures;
  /** False when the edit changes nothing. */
  play(edit: Edit): boolean;
}

/** Turns keys and gestures into edits, and says what each did and what faults it made. */
export function useEditing(): Editing {
  const world = useWorld();
  const actions = layoutHistory.actions(world);
  const nextFault = useRef(0);
  const faults = (): string => describeFaults(readBoard(world));

  function play(edit: Edit): boolean {
    const before = readBoard(world);
    const outcome = actions.play(edit);
    if (!outcome.ok) announce(outcome.reason);
    else {
      const loss = 'rows' in edit ? describeLoss(before, outcome.state) : '';
      announce(`${capitalised(describeEdit(edit))}${loss}. ${describeFaults(outcome.state, before)}`, {
        sound: 'mark',
      });
      nextFault.current = 0;
    }
    return outcome.ok;
  }

  const paint = (slot: Slot): void => void play({ paint: slot, cells: [cursorCell(world)] });

  function cycle(by: number): void {
    const [row, column] = cursorCell(world);
    paint(CYCLE[(CYCLE.indexOf(readBoard(world)[row][column]) + by + CYCLE.length) % CYCLE.length]);
  }

  function brush(): void {
    const slot = world.get(Brush)?.paint;
    if (slot) paint(slot);
    else cycle(1);
  }

  function visitFault(): void {
    const all = faultsOf(readBoard(world));
    if (all.length === 0) return announce(READY);
    const at = nextFault.current++ % all.length;
    const { cells, message } = all[at];
    if (cells.length > 0) pointAt(world, cells[0]);
    announceRefusal(`Fault ${at + 1} of ${all.length}. ${message}`);
  }

  const describeTravel = (verb: string) => (edit: Edit | null) => {
    if (edit) return `${verb}: ${describeEdit(edit)}. ${faults()}`;
    const open = isInHall(formatBoard(readBoard(world)))
      ? 'This is a copy: the design stays open in the hall. '
      : '';
    return `${verb}: the change of layout. ${open}${faults()}`;
  };

  const handlers: Handlers = {
    ...answerQuestions(world, () => ''),
    ...Object.fromEntries(KINDS.map((kind) => [`paint${kind}`, () => paint(kind)])),
    brush,
    cycleBack: () => cycle(-1),
    erase: () => paint(EMPTY),
    fault: visitFault,
    undo: ({ held }) => announceTravel(actions.undo(held), describeTravel('Undone')),
    redo: ({ held }) => announceTravel(actions.redo(held), describeTravel('Redone')),
  };
  return { handlers, play, gestures: usePaintGestures(brush, play) };
}
