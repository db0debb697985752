import { capitalised, plural } from '@parlour/play';
import { cursorActions, need } from '@parlour/play/ecs';
import { announce, announceRefusal, announceTravel, type Handlers, type SavedGame } from '@parlour/ui';
import { useActions, useWorld } from 'koota/react';
import { useLocation } from 'wouter';
import { Assessment, draftActions } from '../../ecs/drafting.ts';
import type { Cell } from '../../rules/board.ts';
import { cellsWhere } from '../../rules/geometry.ts';
import {
  boardTextOf,
  formatDraft,
  lackOf,
  patchAround,
  resized,
  UNPAINTED,
  type Paint,
  type Sheet,
} from '../../rules/play/draft.ts';
import type { Gestures } from '../board/gestures.ts';
import { sweepHandlers } from '../board/keys.ts';
import { listCells, readLine } from '../board/readouts.ts';
import { cellsName } from '../board/words.ts';
import { sizeOf } from '../library/sizes.ts';
import { blankSheet } from './savedDraft.ts';
import { cellsOf, describeVerdict, regionName, tenantsOf } from './verdict.ts';

export interface Editing {
  handlers: Handlers;
  gestures: Gestures;
  open(sheet: Sheet): void;
  resize(size: number): void;
  takeUp(region: number): void;
}

/** Turns what the designer asks for into actions, and says what came of each. */
export function useEditing(saved: SavedGame<Sheet>): Editing {
  const world = useWorld();
  const actions = useActions(draftActions);
  const { cursor, setCursor, moveCursor } = useActions(cursorActions);
  const [, navigate] = useLocation();
  const { state: draft, brush } = actions;
  const finding = () => need(world, Assessment).finding;

  const describePaint = ({ region, cells }: Paint): string =>
    `${cellsName(draft(), cells)}, ${regionName(region)}`;

  function paint(cells: Cell[], region = brush().region): void {
    const outcome = actions.play({ region, cells });
    if (!outcome.ok) return announce(outcome.reason);
    announce(`${capitalised(describePaint({ region, cells }))}.`, { sound: 'move' });
  }

  const fill = (cell: Cell): void => paint(patchAround(draft(), cell));

  function takeUp(region: number): void {
    actions.changeBrush({ region });
    const count = cellsWhere(draft(), (cell) => draft().regions[cell] === region).length;
    announce(
      region === UNPAINTED
        ? 'Erasing.'
        : `Painting ${regionName(region)}, which has ${plural(count, 'cell')}.`,
    );
  }

  function open(sheet: Sheet): void {
    saved.begin(sheet);
    announce(`${sheet.name || 'A new board'}, ${sizeOf(sheet.board)}. Undo returns to the last.`);
  }

  function readRegion(): void {
    const { regions } = draft();
    const cells = cellsWhere(draft(), (cell) => regions[cell] === regions[cursor()]);
    announce(`${capitalised(regionName(regions[cursor()]))}: ${listCells(draft(), cells)}.`);
  }

  function jump(): void {
    const unpainted = cellsWhere(draft(), (cell) => draft().regions[cell] === UNPAINTED);
    const stops = [...unpainted, ...cellsOf(tenantsOf(finding()), 1, 2)];
    if (!setCursor(stops.find((cell) => cell > cursor()) ?? stops[0]))
      announceRefusal('No cell needs attention.');
  }

  function play(): void {
    const found = finding();
    const isUnplayable = lackOf(draft()) || (found instanceof Object && found.solutions.length === 0);
    if (isUnplayable) announceRefusal(describeVerdict(draft(), found));
    else navigate(`/queener?board=${boardTextOf(draft())}`);
  }

  const sayLine = (line: 'row' | 'column') => () =>
    announce(readLine(draft(), line, cursor(), (cell) => regionName(draft().regions[cell])));

  const describeTravel = (verb: string) => (move: Paint | null) =>
    `${verb}: ${move ? describePaint(move) : `now ${sizeOf(formatDraft(draft()))}`}.`;

  return {
    handlers: {
      ...sweepHandlers((right, down) => {
        const from = cursor();
        paint(moveCursor(right, down) ? [from, cursor()] : [from]);
      }),
      paint: () => paint([cursor()]),
      fill: () => fill(cursor()),
      erase: () => paint([cursor()], UNPAINTED),
      nextBrush: () => takeUp((brush().region + 1) % draft().size),
      previousBrush: () => takeUp((brush().region > 0 ? brush().region : draft().size) - 1),
      pickBrush: () => takeUp(draft().regions[cursor()]),
      readRow: sayLine('row'),
      readColumn: sayLine('column'),
      readRegion,
      verdict: () => announce(describeVerdict(draft(), finding())),
      jump,
      play,
      next: () => open(blankSheet(draft().size)),
      undo: ({ held }) => announceTravel(actions.undo(held), describeTravel('Undone')),
      redo: ({ held }) => announceTravel(actions.redo(held), describeTravel('Redone')),
      restart() {
        actions.restart();
        announce('The board is back as it was opened.', { sound: 'undo' });
      },
    },
    gestures: {
      tap(cell) {
        setCursor(cell);
        if (brush().fills) fill(cell);
        else paint([cell]);
      },
      preview: actions.previewStroke,
      drag(cells) {
        setCursor(cells[cells.length - 1]);
        paint(cells);
      },
    },
    open,
    takeUp,
    // Not through `open`, which leaves a link's page and would take the focus from the size menu.
    resize(size) {
      actions.begin({ name: actions.round().setup.name, board: formatDraft(resized(draft(), size)) });
      announce(`Now ${size}×${size}.`);
    },
  };
}
