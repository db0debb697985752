import { InputError } from '@parlour/play';
import {
  EMPTY,
  gemsOf,
  KINDS,
  parseBoard,
  type Board,
  type BoardFault,
  type Cell,
  type Kind,
} from './board.ts';
import { matchedGems } from './cascade.ts';
import type { Obstacle, Swap } from './moves.ts';
import { MAX_SWAPS, rules, scarceKinds, type Setup } from './puzzle.ts';

/** Something that keeps a layout from being a design, with the cells to point at. */
export type LayoutFault =
  | { code: 'floating' | 'matched' | 'scarce'; kind: Kind; cells: Cell[] }
  | { code: 'empty'; kind?: undefined; cells: Cell[] };

type DesignFault =
  | { code: 'nothing-to-read' | 'no-board' | 'not-json' | 'no-board-field' | 'several-board-fields' }
  | { code: 'too-long'; lines: number; length: number }
  | { code: 'several-links' | 'board-a-line'; count: number }
  | { code: 'two-titles' | 'two-allowances'; first: string | number; second: string | number }
  | { code: 'stray-field' | 'field-twice' | 'misnamed-allowance' | 'parameter-twice'; name: string }
  | { code: 'cut-short'; cause?: BoardFault };

type ClaimFault =
  | { code: 'no-allowance' | 'bad-allowance' | 'malformed-solution' | 'long-solution' }
  | { code: 'cannot-clear'; allowance: number }
  | { code: 'over-allowance'; count: number; allowance: number }
  | { code: 'swap-refused'; swap: number; obstacle: Obstacle }
  | { code: 'not-cleared'; left: number };

/** All that can be wrong with input to Gemology. */
export type Fault = BoardFault | LayoutFault | DesignFault | ClaimFault;

export const fault = (cause: Fault): InputError<Fault> => new InputError(cause);

/** Every fault in a layout; a valid design has none. */
export function faultsOf(board: Board): LayoutFault[] {
  const gems = gemsOf(board);
  if (gems.length === 0) return [{ code: 'empty', cells: [] }];
  const matched = matchedGems(board);
  return [
    ...gems
      .filter(({ cell: [row, column] }) => board[row + 1]?.[column] === EMPTY)
      .map(({ kind, cell }): LayoutFault => ({ code: 'floating', kind, cells: [cell] })),
    ...KINDS.flatMap((kind): LayoutFault[] => {
      const cells = matched.filter((gem) => gem.kind === kind).map(({ cell }) => cell);
      return cells.length > 0 ? [{ code: 'matched', kind, cells }] : [];
    }),
    ...scarceKinds(board).map(({ kind, cells }): LayoutFault => ({ code: 'scarce', kind, cells })),
  ];
}

export function checkAllowance(swaps: number): void {
  if (!Number.isInteger(swaps) || swaps < 1 || swaps > MAX_SWAPS) throw fault({ code: 'bad-allowance' });
}

/** Throws for a board that play could never reach. A scarce kind is lost, but playable. */
export function checkPlayable(board: Board): void {
  const found = faultsOf(board).find(({ code }) => code !== 'scarce');
  if (found) throw fault(found);
}

/** Throws unless this is a faultless design with a valid allowance. */
export function checkDesign({ board, swaps }: Setup): void {
  const [found] = faultsOf(parseBoard(board));
  if (found) throw fault(found);
  checkAllowance(swaps);
}

/** Throws unless the design is valid and `solution` clears it in its allowance. */
export function checkSolution(setup: Setup, solution: readonly Swap[]): void {
  checkDesign(setup);
  if (solution.length > setup.swaps)
    throw fault({ code: 'over-allowance', count: solution.length, allowance: setup.swaps });
  let state = rules.start(setup);
  for (const [at, swap] of solution.entries()) {
    const outcome = rules.apply(state, swap);
    if (!outcome.ok) throw fault({ code: 'swap-refused', swap: at + 1, obstacle: outcome.reason });
    state = outcome.state;
  }
  const left = gemsOf(state.board).length;
  if (left > 0) throw fault({ code: 'not-cleared', left });
}
