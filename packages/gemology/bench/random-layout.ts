import type { Random } from '@parlour/play';
import { EMPTY, KINDS, type Board, type Kind } from '../src/rules/board.ts';
import { faultsOf } from '../src/rules/faults.ts';
import { TABLE_SIDE } from '../src/rules/seating.ts';

/** Gems dropped into columns at random until they make a faultless design, solvable or not. */
export function randomLayout(gems: number, random: Random): Board {
  for (;;) {
    const kinds = KINDS.slice(0, 2 + random.below(Math.min(6, Math.ceil(gems / 5))));
    const columns = Array.from({ length: 2 + random.below(TABLE_SIDE - 1) }, (): Kind[] => []);
    for (let gem = 0; gem < gems; gem++) random.pick(columns).push(random.pick(kinds));
    const board = Array.from({ length: TABLE_SIDE }, (_, row) =>
      columns.map((column) => column[TABLE_SIDE - 1 - row] ?? EMPTY),
    );
    if (columns.every((column) => column.length <= TABLE_SIDE) && faultsOf(board).length === 0) return board;
  }
}
