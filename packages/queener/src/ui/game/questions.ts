// The keys that stand in for a glance over the board.
import { commaList } from '@parlour/play/words';
import { t } from '@lingui/core/macro';
import { cursorActions, need } from '@parlour/play/ecs';
import { announce, announceRefusal, type BoardSection, type Handlers } from '@parlour/ui';
import type { World } from 'koota';
import { queenerActions } from '../../ecs/actions.ts';
import { squaresOf } from '../../ecs/squares.ts';
import { asSeen, Layout, Marking, type Standing } from '../../ecs/traits.ts';
import type { Board, Cell } from '../../rules/board.ts';
import { cellsWhere, type Unit } from '../../rules/geometry.ts';
import { cellsSharing, needOf } from '../../rules/play/clashes.ts';
import {
  describeBoard,
  describeContents,
  describeLacking,
  describeNeed,
  describeRegion,
  readLine,
  sentences,
  unitName,
  type Lack,
} from '../board/words.ts';
import { describeQueens } from './words.ts';

interface Glance {
  board: Board;
  cursor: Cell;
  queens: Cell[];
  standings: Standing[];
  autoCross: boolean;
}

function glanceAt(world: World, autoCross: boolean): Glance {
  const board = need(world, Layout);
  const standings = squaresOf(world).map((square) => asSeen(need(square, Marking)));
  const queens = cellsWhere(board, (cell) => standings[cell].mark === 'queen');
  return { board, standings, queens, cursor: cursorActions(world).cursor(), autoCross };
}

function openCellsOf({ board, standings, autoCross }: Glance, region: number): Cell[] {
  return cellsWhere(board, (cell) => {
    const { mark, isWrong, isAttacked } = standings[cell];
    return board.regions[cell] === region && mark === 'empty' && !isWrong && !(autoCross && isAttacked);
  });
}

const lackingQueens = ({ board, queens }: Glance, unit: Unit): Lack[] =>
  [...Array(board.size).keys()]
    .map((number) => ({ number, need: needOf(board, unit, number, queens) }))
    .filter((lack) => lack.need > 0);

/** The first after `current`, going round. */
const after = (current: number, all: number[]): number => all.find((other) => other > current) ?? all[0];

function sayLine({ board, cursor, queens, standings, autoCross }: Glance, line: 'row' | 'column'): void {
  const describe = (cell: Cell): string =>
    commaList([unitName(board, 'region', cell), describeContents(standings[cell], autoCross)]);
  announce(sentences([describeNeed(board, line, cursor, queens), readLine(board, line, cursor, describe)]));
}

function sayRegion(glance: Glance): void {
  const { board, cursor } = glance;
  const cells = cellsSharing(board, 'region', cursor);
  const queens = glance.queens.filter((queen) => cells.includes(queen));
  announce(describeRegion(board, cells, queens, openCellsOf(glance, board.regions[cursor])));
}

/** Regions come tightest first, as the eye would find them. */
function survey(glance: Glance, lead: string): void {
  const regions = lackingQueens(glance, 'region')
    .map((lack) => ({ ...lack, open: openCellsOf(glance, lack.number).length }))
    .sort((a, b) => a.open - b.open);
  const lists = describeLacking(
    glance.board,
    regions,
    lackingQueens(glance, 'row'),
    lackingQueens(glance, 'column'),
  );
  announce([lead, ...lists].join(' '));
}

export function boardText(world: World): BoardSection[] {
  const { board, standings, queens } = glanceAt(world, false);
  return describeBoard(
    board,
    (cell) =>
      standings[cell].mark === 'empty' && !standings[cell].isWrong
        ? undefined
        : describeContents(standings[cell], false),
    queens,
  );
}

/** `autoCross` tells whether a queen closes the cells that she rules out. */
export function readingHandlers(world: World, autoCross = (): boolean => false): Handlers {
  const look = (): Glance => glanceAt(world, autoCross());
  const { setCursor } = cursorActions(world);
  return {
    readRow: () => sayLine(look(), 'row'),
    readColumn: () => sayLine(look(), 'column'),
    readRegion: () => sayRegion(look()),
    survey: () => survey(look(), describeQueens(queenerActions(world).state())),
    nextOpen() {
      const glance = look();
      const cell = after(glance.cursor, openCellsOf(glance, glance.board.regions[glance.cursor]));
      if (!setCursor(cell)) announceRefusal(t`This region has no open cell.`);
    },
    nextRegion() {
      const glance = look();
      const { regions } = glance.board;
      const region = after(
        regions[glance.cursor],
        lackingQueens(glance, 'region').map(({ number }) => number),
      );
      if (setCursor(openCellsOf(glance, region)[0] ?? regions.indexOf(region))) sayRegion(look());
      else announceRefusal(glance.board.stars ? t`Every region is full.` : t`Every region has a queen.`);
    },
  };
}
