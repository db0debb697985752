import { countOf, EMPTY, gemsOf, KIND_NAMES, KINDS, placeOf } from './board.ts';
import { matchedGems } from './cascade.ts';
import { scarceKinds } from './puzzle.ts';
function floatingFaults(board) {
  return gemsOf(board)
    .filter(({ cell: [row, column] }) => board[row + 1]?.[column] === EMPTY)
    .map(({ kind, cell }) => ({
      type: 'floating',
      cells: [cell],
      message: `The ${KIND_NAMES[kind]} at ${placeOf(cell)} has nothing under it.`,
    }));
}
function matchedFaults(board) {
  const matched = matchedGems(board);
  return KINDS.flatMap((kind) => {
    const cells = matched.filter((gem) => gem.kind === kind).map(({ cell }) => cell);
    if (cells.length === 0) return [];
    const message = `${countOf(cells.length, kind)} are already matched in a line, from ${placeOf(cells[0])}.`;
    return [{ type: 'matched', cells, message }];
  });
}
function scarceFaults(board) {
  return scarceKinds(board).map(({ kind, cells }) => ({
    type: 'scarce',
    cells,
    message: `The table has only ${countOf(cells.length, kind)}, and a line takes three.`,
  }));
}
/** Every fault in a layout; a valid design has none. */
export function faultsOf(board) {
  if (gemsOf(board).length === 0) return [{ type: 'empty', cells: [], message: 'The table is empty.' }];
  return [...floatingFaults(board), ...matchedFaults(board), ...scarceFaults(board)];
}
