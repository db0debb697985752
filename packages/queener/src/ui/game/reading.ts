import { capitalised, listOf, plural } from '@parlour/play';
import { cursorActions, need } from '@parlour/play/ecs';
import { announce, announceRefusal, type Handlers } from '@parlour/ui';
import { squaresOf } from '../../ecs/squares.ts';
import { Layout, Marking } from '../../ecs/traits.ts';
import { regionLetter, type Cell } from '../../rules/board.ts';
import { cellsSharing, unitOf, type Unit } from '../../rules/play/clashes.ts';
import { queensOf } from '../../rules/play/game.ts';
import { listCells, readLine, unitName } from '../board/words.ts';
import type { Desk } from './desk.ts';
import { preferences } from './preferences.ts';
import { describeQueens, describeStanding } from './speech.ts';

/** The keys that stand in for a glance over the board. */
export function readingHandlers({ world, actions }: Desk): Handlers {
  const { cursor, setCursor } = cursorActions(world);
  const board = () => need(world, Layout);

  function standings(): string[] {
    const { autoCross } = preferences.read();
    return squaresOf(world).map((square) => describeStanding(need(square, Marking), autoCross));
  }

  function openCellsOf(region: number): Cell[] {
    return standings().flatMap((word, cell) =>
      word === 'empty' && board().regions[cell] === region ? [cell] : [],
    );
  }

  function lacking(unit: Unit): number[] {
    const filled = queensOf(actions.state()).map((queen) => unitOf(board(), unit, queen));
    return [...Array(board().size).keys()].filter((number) => !filled.includes(number));
  }

  function sayLine(line: 'row' | 'column'): void {
    const words = standings();
    announce(
      readLine(board(), line, cursor(), (cell) => `${unitName(board(), 'region', cell)}, ${words[cell]}`),
    );
  }

  function readRegion(): void {
    const cells = cellsSharing(board(), 'region', cursor());
    const queens = queensOf(actions.state()).filter((queen) => cells.includes(queen));
    const open = openCellsOf(board().regions[cursor()]);
    const room = open.length > 0 ? `${open.length} open: ${listCells(board(), open)}` : 'none open';
    const rest = queens.length > 0 ? `queen on ${listCells(board(), queens)}` : `no queen, ${room}`;
    announce(
      `${capitalised(unitName(board(), 'region', cursor()))}: ${plural(cells.length, 'cell')}, ${rest}.`,
    );
  }

  function survey(): void {
    const lines = (['row', 'column'] as const).map(
      (line) => ` ${capitalised(line)}s: ${listOf(lacking(line).map((number) => number + 1)) || 'none'}.`,
    );
    const regions = lacking('region')
      .map((region) => ({ region, open: openCellsOf(region).length }))
      .sort((a, b) => a.open - b.open)
      .map(({ region, open }) => `${regionLetter(region)} with ${open} open`);
    announce(
      `${describeQueens(actions.state())} Still to fill. Regions: ${listOf(regions) || 'none'}.${lines.join('')}`,
    );
  }

  /** The first after `current`, going round. */
  const after = (current: number, all: number[]): number => all.find((other) => other > current) ?? all[0];

  function nextOpen(): void {
    if (!setCursor(after(cursor(), openCellsOf(board().regions[cursor()])))) {
      announceRefusal('This region has no open cell.');
    }
  }

  function nextRegion(): void {
    const region = after(board().regions[cursor()], lacking('region'));
    if (setCursor(openCellsOf(region)[0] ?? board().regions.indexOf(region))) readRegion();
    else announceRefusal('Every region has a queen.');
  }

  return {
    readRow: () => sayLine('row'),
    readColumn: () => sayLine('column'),
    readRegion,
    survey,
    nextOpen,
    nextRegion,
  };
}
