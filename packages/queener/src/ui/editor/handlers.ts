import { t } from '@lingui/core/macro';
import { cursorActions, need } from '@parlour/play/ecs';
import { capitalised, COLON, FULL_STOP } from '@parlour/play/words';
import { announce, announceRefusal, sweepHandlers, type Handlers } from '@parlour/ui';
import type { World } from 'koota';
import { useActions, useWorld } from 'koota/react';

import { cellsOf, draftActions, Proposal, solutionsIn, type Tenant } from '../../ecs/drafting.ts';
import { MAX_SIZE, MAX_STARS, MIN_SIZE, type Cell } from '../../rules/board.ts';
import type { Edit } from '../../rules/design/edits.ts';
import { cellsWhere, patchAt } from '../../rules/geometry.ts';
import { lackOf, UNPAINTED } from '../../rules/play/draft.ts';
import type { Gestures } from '../board/gestures.ts';
import { listCells, readLine } from '../board/words.ts';
import type { QueenerDesk } from './editor.ts';
import {
  describeBrush,
  describeNoRepair,
  describeProposal,
  describeUnfinished,
  inStars,
  regionName,
} from './words.ts';

/** Make it unique: ask for a repair, then apply it, discard it or ask for another. */
function repairHandlers(world: World, { session, finding }: QueenerDesk): Handlers {
  const { state, propose, play } = draftActions(world);

  function unique(): void | Promise<void> {
    const { size, regions, stars, locked } = state();
    const lack = lackOf({ size, regions });
    if (lack) return announceRefusal(describeUnfinished(lack));
    if (stars && solutionsIn(finding)?.length === 0)
      return announceRefusal(
        t`A board with stars needs a solution first. Undo, or give its smallest regions more room.`,
      );
    const { changes: shown, seed } = need(world, Proposal);
    return session.consult(
      (workshop) => workshop.repair({ size, regions, stars }, locked, seed + 1),
      (changes) => {
        const isNew = changes && JSON.stringify(changes) !== JSON.stringify(shown);
        propose(changes ?? shown, seed + 1);
        if (changes?.length === 0) return announce(t`It has one solution already.`);
        if (!isNew) return announceRefusal(describeNoRepair(shown.length > 0, locked.length > 0));
        const { text, heard } = describeProposal({ size }, changes);
        announce(text, { sound: 'hint', heard });
      },
    );
  }

  function apply(): void {
    const { changes } = need(world, Proposal);
    if (changes.length === 0) return announceRefusal(t`No changes have been proposed.`);
    play({ changes });
    announce(t`Applied. Undo takes it back.`, { sound: 'good' });
  }

  function discard(): void {
    const { changes, seed } = need(world, Proposal);
    propose([], seed);
    if (changes.length > 0) announce(t`Discarded. The board is as it was.`);
  }

  return { unique, apply, discard };
}

interface Editing {
  handlers: Handlers;
  gestures: Gestures;
  resize(size: number): void;
  setStars(stars: number): void;
  takeUp(region: number): void;
}

/** Turns what the designer asks for into actions, and says what came of each. */
export function useEditing(desk: QueenerDesk, tenants: Map<Cell, Tenant>): Editing {
  const world = useWorld();
  const actions = useActions(draftActions);
  const { cursor, setCursor } = useActions(cursorActions);

  const { state: draft, brush } = actions;
  const cellsIn = (region: number): Cell[] => cellsWhere(draft(), (cell) => draft().regions[cell] === region);

  const edit = (change: Edit): boolean => !desk.edit(change);

  function paint(cells: Cell[], region = brush().region): void {
    if (!edit({ region, cells })) announce(t`That is ${regionName(region)} already.`);
  }

  /** The first cell decides for all. */
  const lock = (cells: Cell[]): void => void edit({ locks: !draft().locked.includes(cells[0]), cells });

  const fill = (cell: Cell): void => paint([...patchAt(draft(), cell)]);

  function takeUp(region: number): void {
    actions.changeBrush({ region, ...(brush().tool === 'lock' && { tool: 'cell' }) });
    announce(describeBrush(region, cellsIn(region).length));
  }

  function readRegion(): void {
    const region = draft().regions[cursor()];
    announce(`${capitalised(regionName(region))}${COLON}${listCells(draft(), cellsIn(region))}${FULL_STOP}`);
  }

  function jump(): void {
    const stops = [
      actions.proposal().map(({ cell }) => cell),
      draft().doubts,
      cellsIn(UNPAINTED),
      cellsOf(tenants, 1, 2),
    ].find((cells) => cells.length > 0);
    if (!stops) return announceRefusal(t`No cell needs attention.`);
    if (!setCursor(stops.find((cell) => cell > cursor()) ?? stops[0]))
      announce(t`This is the only cell that needs attention.`);
  }

  /** Goes on to the next doubtful cell, as a finger cannot move the cursor without painting. */
  function confirm(): void {
    const isConfirmed = edit({ confirmed: [cursor()] });
    const { doubts } = draft();
    if (doubts.length > 0) setCursor(doubts.find((cell) => cell > cursor()) ?? doubts[0]);
    if (!isConfirmed)
      announceRefusal(
        doubts.length > 0 ? t`That cell was not in doubt. This one is.` : t`No cell is in doubt.`,
      );
  }

  function resize(size: number): void {
    if (actions.play({ size }).ok) announce(t`Now ${size}×${size}.`);
    else announceRefusal(t`Boards run from ${MIN_SIZE}×${MIN_SIZE} to ${MAX_SIZE}×${MAX_SIZE}.`);
  }

  function setStars(stars: number): void {
    if (actions.play({ stars }).ok) announce(t`Now ${inStars(stars)} in each row, column and region.`);
  }

  const sayLine = (line: 'row' | 'column') => () =>
    announce(readLine(draft(), line, cursor(), (cell) => regionName(draft().regions[cell])));

  return {
    handlers: {
      ...sweepHandlers(world, paint),
      ...repairHandlers(world, desk),
      paint: () => paint([cursor()]),
      fill: () => fill(cursor()),
      erase: () => paint([cursor()], UNPAINTED),
      lock: () => lock([cursor()]),
      lockPatch: () => lock([...patchAt(draft(), cursor())]),
      confirm,
      stars: () => setStars(((draft().stars ?? 1) % MAX_STARS) + 1),
      grow: () => resize(draft().size + 1),
      shrink: () => resize(draft().size - 1),
      confirmAll: () =>
        void (edit({ confirmed: draft().doubts }) || announceRefusal(t`No cell is in doubt.`)),
      nextBrush: () => takeUp((brush().region + 1) % draft().size),
      previousBrush: () => takeUp((brush().region > 0 ? brush().region : draft().size) - 1),
      pickBrush: () => takeUp(draft().regions[cursor()]),
      readRow: sayLine('row'),
      readColumn: sayLine('column'),
      readRegion,
      jump,
    },
    gestures: {
      tap(cell) {
        setCursor(cell);
        if (brush().tool === 'patch') fill(cell);
        else (brush().tool === 'lock' ? lock : paint)([cell]);
      },
      mark(cell) {
        setCursor(cell);
        paint([cell], UNPAINTED);
      },
      preview: actions.previewStroke,
      drag(cells) {
        setCursor(cells[cells.length - 1]);
        (brush().tool === 'lock' ? lock : paint)(cells);
      },
    },
    takeUp,
    resize,
    setStars,
  };
}
