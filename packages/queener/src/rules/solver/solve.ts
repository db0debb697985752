import { createRandom } from '@parlour/play';
import type { Board, Cell, Solution } from '../board.ts';
import { fault } from '../faults.ts';
import { columnOf } from '../geometry.ts';
import { settle } from '../logic/deduce.ts';
import type { DeadEnd } from '../logic/findings.ts';
import { Position } from '../logic/position.ts';
import { bitsOf, FAMILIES } from '../logic/units.ts';
import { addsUp } from './arithmetic.ts';

const FIRST_RUN = 64;
const RUN_GROWTH = 2;
const RUNS_BEFORE_ARITHMETIC = 4;
const MAX_NODES = 60_000;
/** Each of these costs far more. */
const MAX_NODES_WITH_STARS = 6000;

/**
 * Depth-first search that makes every direct deduction at each node. A run that goes on too long
 * starts again with a larger allowance, branching first on the units blamed for its dead ends, so
 * one impossible corner is not rediscovered under every arrangement of the rest of the board.
 */
class Search {
  readonly solutions: Solution[] = [];
  private readonly blame: number[];
  private readonly random = createRandom('search');
  private nodesLeft = 0;

  constructor(
    private readonly start: Position,
    private readonly wanted: number,
  ) {
    this.blame = Array<number>(3 * start.size).fill(1);
  }

  /** Whether the search came to an end within this many nodes. */
  run(nodes: number): boolean {
    this.nodesLeft = nodes;
    this.explore(this.start.copy());
    return this.nodesLeft > 0 || this.solutions.length === this.wanted;
  }

  private explore(position: Position): void {
    while (this.solutions.length < this.wanted && --this.nodesLeft > 0) {
      const deadEnd = settle(position);
      if (deadEnd) return this.blameFor(deadEnd);
      if (position.solved) return this.record(position);
      const cell = this.random.pick(this.tightestUnit(position));
      const branch = position.copy();
      branch.place(cell);
      this.explore(branch);
      position.cross(cell);
    }
  }

  private blameFor({ units }: DeadEnd): void {
    const culprits = bitsOf(units.mask);
    for (const unit of culprits) this.blame[units.family * this.start.size + unit] += 1 / culprits.length;
  }

  private record({ queens, size }: Position): void {
    const solution = queens.toSorted((a, b) => a - b).map((cell) => columnOf(size, cell));
    if (!this.solutions.some((known) => known.join() === solution.join())) this.solutions.push(solution);
  }

  private tightestUnit(position: Position): Cell[] {
    let tightest: Cell[] = [];
    let lowest = Infinity;
    for (const family of FAMILIES) {
      for (const unit of bitsOf(position.waiting[family])) {
        const cells = position.openCells({ family, mask: 1 << unit });
        const score = cells.length / this.blame[family * position.size + unit];
        if (score < lowest) [tightest, lowest] = [cells, score];
      }
    }
    return tightest;
  }
}

/** Up to `wanted` ways to finish a position. Throws an `InputError` rather than search without end. */
export function findSolutions(
  start: Position,
  wanted: number,
  maxNodes = start.board.stars ? MAX_NODES_WITH_STARS : MAX_NODES,
): Solution[] {
  const position = start.copy();
  if (settle(position)) return [];
  const search = new Search(position, wanted);
  for (let run = 0, spent = 0; spent < maxNodes; run++) {
    if (run === RUNS_BEFORE_ARITHMETIC && !addsUp(position)) return [];
    const nodes = Math.min(FIRST_RUN * RUN_GROWTH ** run, maxNodes - spent);
    if (search.run(nodes)) return search.solutions;
    spent += nodes;
  }
  throw fault({ code: 'tangled' });
}

/**
 * None, one or (meaning several) two of the board's solutions. Like `solutionWith`, it throws an
 * `InputError` for the rare board that cannot be decided within the search's limit of work.
 */
export const solve = (board: Board): Solution[] => findSolutions(Position.of(board), 2);

/** A solution that holds all these queens and none of the crossed cells, or null if there is none. */
export function solutionWith(
  board: Board,
  queens: readonly Cell[],
  crosses: readonly Cell[] = [],
): Solution | null {
  const position = Position.of(board);
  for (const cell of crosses) position.cross(cell);
  for (const queen of new Set(queens)) {
    if (!position.isOpen(queen)) return null;
    position.place(queen);
  }
  return findSolutions(position, 1)[0] ?? null;
}
