import { createRandom, type Random, type Seed } from '@parlour/play';
import { grade } from '../analyse.ts';
import type { Board, Cell } from '../board.ts';
import { neighboursOf } from '../geometry.ts';
import { annexed, corridorsOf, isWhittled, piecesOf, type MayTake } from './annex.ts';
import type { Change } from './edits.ts';
import { listSolutions, type Effort } from './rivals.ts';
import { seatQueens } from './seat.ts';

/** With more solutions than this they are sampled, not counted. */
const COUNTED = 120;
const SAMPLES = 40;
/** How many of the likeliest moves are tried out at each step. */
const SHORTLIST = 8;
const MAX_ATTEMPTS = 40;
/** In nodes of search: when to stop looking for a smaller repair, and when for any at all. */
const ENOUGH_WORK = 500_000;
const MAX_WORK = 4_000_000;

const changesBetween = (before: Board, after: Board): Change[] =>
  after.regions.flatMap((region, cell) => (region === before.regions[cell] ? [] : { cell, region }));

/**
 * Keeps one solution and spoils its rivals. Giving a rival's queen to any other region always does
 * that, as she then shares it with another, but it may let new rivals in.
 */
class Repair {
  readonly effort: Effort = { nodes: 0 };

  constructor(
    private readonly start: Board,
    private readonly mayTake: MayTake,
    private readonly random: Random,
  ) {}

  /** Every board one change away that has one solution. */
  singleChanges(): Board[] {
    const { start } = this;
    return start.regions.flatMap((own, cell) =>
      [...new Set(neighboursOf(start.size, cell).map((next) => start.regions[next]))].flatMap((region) => {
        const isOpen = region !== own && this.mayTake(region, cell) && this.effort.nodes < ENOUGH_WORK / 2;
        const board = isOpen && annexed(start, region, [cell], this.mayTake);
        return board && this.isUnique(board) ? board : [];
      }),
    );
  }

  /** One try, from a solution chosen at random. It gives up on passing `most` changes. */
  attempt(most: number): Board | null {
    const [queens] = listSolutions(this.start, 1, this.effort, this.random).solutions;
    const seated = queens ? { board: this.start, queens } : seatQueens(this.start, this.mayTake, this.random);
    if (!seated) return null;
    // No cell changes twice, so that a try cannot go round in circles.
    for (let board: Board | null = seated.board; board; board = this.step(board, seated.queens)) {
      if (this.isUnique(board)) return this.trimmed(board);
      if (changesBetween(this.start, board).length > most || this.effort.nodes > MAX_WORK) break;
    }
    return null;
  }

  private isUnique(board: Board): boolean {
    const { solutions, isAll } = listSolutions(board, 2, this.effort);
    return isAll && solutions.length === 1;
  }

  private step(board: Board, queens: readonly Cell[]): Board | null {
    const { size, regions } = board;
    const { effort, random } = this;
    const { solutions, isAll } = listSolutions(board, COUNTED, effort);
    const sample = (): Cell[][] => listSolutions(board, 1, effort, random).solutions;
    const rivals = isAll ? solutions : Array.from({ length: SAMPLES }, sample).flat();
    const uses = regions.map(() => 0);
    for (const cell of rivals.flat()) uses[cell]++;
    const areas = queens.map((_, region) => regions.filter((own) => own === region).length);
    const mayTake: MayTake = (region, cell) =>
      regions[cell] === this.start.regions[cell] && !queens.includes(cell) && this.mayTake(region, cell);

    // A cell lets in fewer new rivals, the larger the region that it joins.
    const moves = areas.flatMap((area, region) =>
      [...corridorsOf(board, region, mayTake)]
        .filter(([end, { length }]) => length > 0 && uses[end] > 0)
        .map(([end, corridor]) => ({
          region,
          corridor,
          promise:
            (uses[end] * area * (2 + random.next())) /
            (area + areas[regions[end]]) /
            (corridor.length * corridor.length),
        })),
    );
    effort.nodes += size * size * size;

    const tried: { next: Board; gain: number }[] = [];
    for (const { region, corridor, promise } of moves.sort((a, b) => b.promise - a.promise)) {
      const next = annexed(board, region, corridor, mayTake, queens);
      if (!next) continue;
      const left = isAll ? listSolutions(next, 2 * rivals.length, effort).solutions.length : 0;
      const gain = isAll ? rivals.length / Math.max(left, 1) - 0.4 : promise * corridor.length;
      if (tried.push({ next, gain: gain / changesBetween(board, next).length }) === SHORTLIST) break;
    }
    return tried.sort((a, b) => b.gain - a.gain)[0]?.next ?? null;
  }

  /** Takes back every change that later ones have made needless. */
  private trimmed(board: Board): Board {
    for (const { cell, region } of changesBetween(this.start, board)) {
      const own = this.start.regions[cell];
      const back = { size: board.size, regions: board.regions.with(cell, own) };
      const isWhole = [own, region].every(
        (each) => piecesOf(back, each).length <= piecesOf(board, each).length,
      );
      if (isWhole && !isWhittled(this.start, back, region) && this.isUnique(back)) return this.trimmed(back);
    }
    return board;
  }
}

/**
 * A few changes of cell that leave a board with one solution: none if it has one already, and null if
 * none were found. No region is split. A board that the coach can finish is preferred to fewer changes.
 */
export function makeUnique(board: Board, mayTake: MayTake, seed: Seed = 0): Change[] | null {
  if (grade(board)) return [];
  const repair = new Repair(board, mayTake, createRandom(`repair ${seed}`));
  let best: { changes: Change[]; cost: number } | undefined;

  function consider(repaired: Board): void {
    const changes = changesBetween(board, repaired);
    if (best && changes.length >= best.cost) return;
    const cost = changes.length + (changes.length === 0 || grade(repaired) ? 0 : 2.5);
    if (!best || cost < best.cost) best = { changes, cost };
  }

  createRandom(seed).shuffled(repair.singleChanges()).forEach(consider);
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    if (
      best
        ? (attempt > 0 && best.cost <= 2) || repair.effort.nodes > ENOUGH_WORK
        : repair.effort.nodes > MAX_WORK
    )
      break;
    const repaired = repair.attempt(best ? best.cost + 2 : Infinity);
    if (repaired) consider(repaired);
  }
  return best?.changes ?? null;
}

export const keeping =
  (locked: readonly Cell[]): MayTake =>
  (_, cell) =>
    !locked.includes(cell);
