// The keys that stand in for a glance over the board.
import { capitalised, listOf, plural } from '@parlour/play';
import { cursorActions, need } from '@parlour/play/ecs';
import { announce, announceRefusal } from '@parlour/ui';
import { squaresOf } from '../../ecs/squares.ts';
import { Marking } from '../../ecs/traits.ts';
import { regionLetter, type Board, type Cell } from '../../rules/board.ts';
import { cellsWhere } from '../../rules/geometry.ts';
import { cellsSharing, unitOf, type Unit } from '../../rules/play/clashes.ts';
import { queensOf } from '../../rules/play/game.ts';
import { listCells, readLine } from '../board/readouts.ts';
import { unitName } from '../board/words.ts';
import type { Desk } from './desk.ts';
import { preferences } from './preferences.ts';
import { describeQueens, describeStanding } from './speech.ts';

interface Glance {
  board: Board;
  cursor: Cell;
  queens: Cell[];
  /** What each cell holds, in a word or two. */
  words: string[];
}

function glanceAt({ world, actions }: Desk): Glance {
  const state = actions.state();
  const { autoCross } = preferences.read();
  return {
    board: state.board,
    cursor: cursorActions(world).cursor(),
    queens: queensOf(state),
    words: squaresOf(world).map((square) => describeStanding(need(square, Marking), autoCross)),
  };
}

const openCellsOf = ({ board, words }: Glance, region: number): Cell[] =>
  cellsWhere(board, (cell) => board.regions[cell] === region && words[cell] === 'empty');

const lackingQueens = ({ board, queens }: Glance, unit: Unit): number[] =>
  [...Array(board.size).keys()].filter((number) =>
    queens.every((queen) => unitOf(board, unit, queen) !== number),
  );

/** The first after `current`, going round. */
const after = (current: number, all: number[]): number => all.find((other) => other > current) ?? all[0];

function sayLine(desk: Desk, line: 'row' | 'column'): void {
  const { board, cursor, words } = glanceAt(desk);
  announce(readLine(board, line, cursor, (cell) => `${unitName(board, 'region', cell)}, ${words[cell]}`));
}

export const readRow = (desk: Desk): void => sayLine(desk, 'row');

export const readColumn = (desk: Desk): void => sayLine(desk, 'column');

export function readRegion(desk: Desk): void {
  const glance = glanceAt(desk);
  const { board, cursor } = glance;
  const cells = cellsSharing(board, 'region', cursor);
  const queens = glance.queens.filter((queen) => cells.includes(queen));
  const open = openCellsOf(glance, board.regions[cursor]);
  const room = open.length > 0 ? `${open.length} open: ${listCells(board, open)}` : 'none open';
  const rest = queens.length > 0 ? `queen on ${listCells(board, queens)}` : `no queen, ${room}`;
  announce(`${capitalised(unitName(board, 'region', cursor))}: ${plural(cells.length, 'cell')}, ${rest}.`);
}

/** Regions come tightest first, as the eye would find them. */
export function survey(desk: Desk): void {
  const glance = glanceAt(desk);
  const lines = (line: Unit): number[] => lackingQueens(glance, line).map((number) => number + 1);
  const regions = lackingQueens(glance, 'region')
    .map((region) => ({ region, open: openCellsOf(glance, region).length }))
    .sort((a, b) => a.open - b.open)
    .map(({ region, open }) => `${regionLetter(region)} with ${open} open`);
  const lists = Object.entries({ Regions: regions, Rows: lines('row'), Columns: lines('column') })
    .filter(([, items]) => items.length > 0)
    .map(([name, items]) => `${name} to fill: ${listOf(items)}.`);
  announce([describeQueens(desk.actions.state()), ...lists].join(' '));
}

export function nextOpen(desk: Desk): void {
  const glance = glanceAt(desk);
  const cell = after(glance.cursor, openCellsOf(glance, glance.board.regions[glance.cursor]));
  if (!cursorActions(desk.world).setCursor(cell)) announceRefusal('This region has no open cell.');
}

export function nextRegion(desk: Desk): void {
  const glance = glanceAt(desk);
  const { regions } = glance.board;
  const region = after(regions[glance.cursor], lackingQueens(glance, 'region'));
  if (cursorActions(desk.world).setCursor(openCellsOf(glance, region)[0] ?? regions.indexOf(region)))
    readRegion(desk);
  else announceRefusal('Every region has a queen.');
}
