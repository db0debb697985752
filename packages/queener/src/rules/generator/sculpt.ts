// Boards with several queens a region. Grown from so few cells, their regions leave holes that nothing can fill,
// so these are drawn whole round an answer, and their borders are then moved until the coach can find it.
import type { Random } from '@parlour/play';
import type { Board, Cell } from '../board.ts';
import { floodFrom, neighboursOf } from '../geometry.ts';
import { refute } from '../logic/contradiction.ts';
import { settle } from '../logic/deduce.ts';
import { NO_REGION, Position } from '../logic/position.ts';
import { ROW } from '../logic/units.ts';
import { DIFFICULTIES, type Difficulty } from '../offered.ts';

/** Changing any of these changes the board that a seed gives. */
const TRIES_A_CELL = 15;
/** How many open cells it is worth to make the borders one edge shorter. */
const TIDINESS = 0.5;
/** How far uphill a move may go, so that the search does not stick. */
const HEAT = 3;
/** A large board's queens lie far apart, so it needs many thin regions, and a few vast ones to take up the rest. */
const mostCells = (size: number): number => size * (2.6 + 0.5 * Math.max(0, size - 10));
const LONGEST_RUN = 3;
const MAX_CHAIN = 4;

/** Any answer at all: on a board whose regions are its rows, only the lines and touching count. */
export function scatterStars(size: number, stars: number, random: Random): Cell[] {
  const regions = Array.from({ length: size * size }, (_, cell) => Math.floor(cell / size));
  for (;;) {
    const position = Position.of({ size, stars, regions });
    for (const cell of random.shuffled([...regions.keys()])) {
      if (!position.isOpen(cell)) continue;
      position.place(cell);
      if (settle(position, 'easy')) break;
    }
    if (position.solved) return position.queens.toSorted((a, b) => a - b);
  }
}

class Clay implements Board {
  readonly regions: number[];
  private readonly neighbours: Cell[][];

  constructor(
    readonly size: number,
    readonly stars: number,
    private readonly queens: readonly Cell[],
    private readonly random: Random,
  ) {
    this.regions = Array<number>(size * size).fill(NO_REGION);
    this.neighbours = this.regions.map((_, cell) => neighboursOf(size, cell));
  }

  /** Joins each queen to her nearest by a path, from the edges inwards. False if one is walled off. */
  join(): boolean {
    const { size, regions, random } = this;
    const fromMiddle = (cell: Cell): number =>
      Math.abs((cell % size) * 2 + 1 - size) + Math.abs(Math.floor(cell / size) * 2 + 1 - size);
    let region = 0;
    for (const queen of random.shuffled(this.queens).sort((a, b) => fromMiddle(b) - fromMiddle(a))) {
      if (regions[queen] !== NO_REGION) continue;
      regions[queen] = region;
      for (let held = 1; held < this.stars; held++) if (!this.reachOut(region)) return false;
      region++;
    }
    return true;
  }

  private reachOut(region: number): boolean {
    const paths = new Map(this.cellsOf(region).map((cell): [Cell, Cell[]] => [cell, []]));
    for (const [end, path] of paths) {
      for (const cell of this.random.shuffled(this.neighbours[end])) {
        if (paths.has(cell) || this.regions[cell] !== NO_REGION) continue;
        paths.set(cell, [...path, cell]);
        if (!this.queens.includes(cell)) continue;
        for (const step of [...path, cell]) this.regions[step] = region;
        return true;
      }
    }
    return false;
  }

  /** Gives out the other cells. Regions are unequally hungry, as the small ones are where a solver begins. */
  fill(): void {
    const { regions, random } = this;
    const hunger = (throws: number): number => (throws > 0 ? random.next() * hunger(throws - 1) : 1);
    const appetites = Array.from(
      { length: this.size },
      () => hunger(this.size > 11 ? 3 : 2) + (this.size > 11 ? 0.003 : 0.02),
    );
    for (let free = this.cellsOf(NO_REGION); free.length > 0; free = this.cellsOf(NO_REGION)) {
      for (const cell of random.shuffled(free)) {
        const region = regions[random.pick(this.neighbours[cell])];
        if (region !== NO_REGION && random.next() < appetites[region] * (this.hasRoom(region) ? 1 : 0.02))
          regions[cell] = region;
      }
    }
  }

  private cellsOf(region: number): Cell[] {
    return [...this.regions.keys()].filter((cell) => this.regions[cell] === region);
  }

  private hasRoom(region: number): boolean {
    return this.cellsOf(region).length < mostCells(this.size);
  }

  /** Gives a cell to a region nearby, with those between them, if its region can spare it. Gives how much longer the borders are, and the way back. */
  nudge(cell: Cell): { longer: number; undo(): void } | null {
    const { regions } = this;
    const from = regions[cell];
    const step = this.random.pick(this.neighbours[cell]) - cell;
    const run: Cell[] = [];
    let end = cell;
    for (; regions[end] === from; end += step) {
      if (
        run.length === LONGEST_RUN ||
        this.queens.includes(end) ||
        !this.neighbours[end].includes(end + step)
      )
        return null;
      run.push(end);
    }
    const to = regions[end];
    if (!this.hasRoom(to)) return null;
    for (const each of run) regions[each] = to;
    // Whatever that cuts off from the queens goes too.
    const [queen, ...others] = this.queens.filter((each) => regions[each] === from);
    const kept = floodFrom(this.size, queen, (_, next) => regions[next] === from);
    const moved = [...run, ...this.cellsOf(from).filter((each) => !kept.has(each))];
    const undo = (): void => moved.forEach((each) => (regions[each] = from));
    if (!others.every((each) => kept.has(each))) return (undo(), null);
    const around = moved.flatMap((each) => this.neighbours[each]).filter((each) => !moved.includes(each));
    for (const each of moved) regions[each] = to;
    const beside = (region: number): number => around.filter((each) => regions[each] === region).length;
    return { longer: beside(from) - beside(to), undo };
  }
}

const openIn = (position: Position): Cell[] =>
  position.openCells({ family: ROW, mask: position.waiting[ROW] });

function settled(board: Board, limit: Difficulty): Position {
  const position = Position.of(board);
  settle(position, limit);
  return position;
}

/** Whether short what-ifs finish what the direct steps have left. */
function yieldsToWhatIf(position: Position, queens: readonly Cell[]): boolean {
  for (; !position.solved; settle(position)) {
    const trap = openIn(position).find(
      (cell) => !queens.includes(cell) && refute(position, cell, MAX_CHAIN, 'medium'),
    );
    if (trap === undefined) return false;
    position.cross(trap);
  }
  return true;
}

/** A board with this answer and no other that needs steps as hard as `limit`, or null if none came of this start. */
export function sculpt(
  size: number,
  queens: readonly Cell[],
  limit: Difficulty,
  random: Random,
): Board | null {
  const clay = new Clay(size, queens.length / size, queens, random);
  if (!clay.join()) return null;
  clay.fill();
  const direct = limit === 'expert' ? 'hard' : limit;
  const easier = DIFFICULTIES[DIFFICULTIES.indexOf(limit) - 1] as Difficulty | undefined;
  let open = openIn(settled(clay, direct));
  for (let tries = TRIES_A_CELL * size * size; tries > 0; tries--) {
    // Mostly where the doubt is.
    const move = clay.nudge(
      open.length > 0 && random.below(4) ? random.pick(open) : random.below(size * size),
    );
    if (!move) continue;
    const position = settled(clay, direct);
    const left = openIn(position);
    const isEnd = open.length === 0 && limit === 'expert' && left.length > 2 * size;
    if (isEnd && yieldsToWhatIf(position, queens)) return clay;
    if (
      left.length - open.length + TIDINESS * Math.min(1, 0.2 + open.length / 40) * move.longer >
      HEAT * random.next() * random.next()
    )
      move.undo();
    else open = left;
    if (open.length === 0 && limit !== 'expert' && !(easier && settled(clay, easier).solved)) return clay;
  }
  return null;
}
