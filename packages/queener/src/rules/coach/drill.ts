import { createRandom, type Random, type Seed } from '@parlour/play';
import { parseBoard, queenCount, type Board, type Solution } from '../board.ts';
import { generateSetup } from '../generator/generate.ts';
import { contradictionsIn } from '../logic/contradiction.ts';
import { everyDeduction } from '../logic/every.ts';
import { Position } from '../logic/position.ts';
import { countBits } from '../logic/units.ts';
import type { Difficulty } from '../offered.ts';
import type { Setup } from '../play/game.ts';
import { advice, STAR_DEDUCTIONS, type Advice, type DeductionKind, type Marks } from './advice.ts';
import { advise, explainContradiction, explainFinding } from './advise.ts';

/** A position in which one kind of deduction is the easiest next step. */
export interface Drill {
  kind: DeductionKind;
  setup: Setup;
  marks: Marks;
  /** Every step of that kind that can be taken there, the coach's own first. Any is right, and all make the same mark. */
  answers: Advice[];
}

/** The easiest boards that are sure to call for each. */
const DIFFICULTY_FOR: Record<DeductionKind, Difficulty> = {
  queen: 'easy',
  'last-cell': 'easy',
  confined: 'easy',
  attack: 'medium',
  group: 'hard',
  contradiction: 'expert',
  blocks: 'easy',
  shape: 'medium',
  count: 'hard',
};

/** The supposition, two links and the dead end: as much as can be held in the head. */
const MAX_DRILL_STEPS = 4;

/** The same for a count: its blocks, and the lines or regions on either side of it. */
const MAX_DRILL_PARTS = 3;

/** The usual side for two stars. A smaller board seldom calls for a count. */
const STAR_DRILL_SIZE = 10;

const isDrillable = ({ steps, reason }: Advice): boolean =>
  steps.length <= MAX_DRILL_STEPS &&
  // One block is no more than Crossfire.
  (reason.kind !== 'blocks' || reason.blocks.length > 1) &&
  (reason.kind !== 'count' ||
    Math.max(reason.blocks.length, countBits(reason.units.mask), countBits(reason.within.mask)) <=
      MAX_DRILL_PARTS);

function othersLike(kind: DeductionKind, board: Board, { queens, crosses }: Marks): Advice[] {
  if (kind === 'queen') return [];
  const position = Position.of(board);
  for (const cell of crosses) position.cross(cell);
  for (const queen of queens) position.place(queen);
  if (kind !== 'contradiction')
    return everyDeduction(position, kind).map((found) => advice(kind, explainFinding(position, found)));
  return [...contradictionsIn(position)]
    .map((found) => explainContradiction(position, found))
    .filter(isDrillable);
}

interface Stop {
  marks: Marks;
  next: Advice;
}

/** The places, on the coach's way through a board, at which it takes this step with something still to look for. */
function stopsFor(kind: DeductionKind, board: Board, solution: Solution): Stop[] {
  const stops = [];
  for (let marks: Marks = { queens: [], crosses: [] }; marks.queens.length < queenCount(board) - 2;) {
    const next = advise(board, marks, solution);
    if (next.kind === kind && isDrillable(next)) stops.push({ marks, next });
    marks = {
      queens: next.place === null ? marks.queens : [...marks.queens, next.place],
      crosses: [...marks.crosses, ...next.cross],
    };
  }
  return stops;
}

/** Most steps with stars find a queen, but the Xs are harder to see. So two drills in three ask for those if they can. */
function crossesFirst(stops: Stop[], random: Random): Stop[] {
  const shuffled = random.shuffled(stops);
  const findsQueen = ({ next }: Stop): number => Number(next.place !== null);
  return random.pick([true, true, false])
    ? shuffled.toSorted((a, b) => findsQueen(a) - findsQueen(b))
    : shuffled;
}

export function makeDrill(kind: DeductionKind, seed: Seed): Drill {
  const random = createRandom(`drill ${kind} ${seed}`);
  for (let attempt = 0; ; attempt++) {
    const sized = STAR_DEDUCTIONS.some((other) => other === kind)
      ? { size: STAR_DRILL_SIZE, stars: 2 }
      : { size: random.pick([6, 7, 8]) };
    const setup = generateSetup({
      ...sized,
      difficulty: DIFFICULTY_FOR[kind],
      seed: `drill ${seed} ${attempt}`,
    });
    const board = parseBoard(setup.board);
    const stops = stopsFor(kind, board, setup.solution);
    if (stops.length === 0) continue;
    for (const { marks, next } of board.stars ? crossesFirst(stops, random) : [random.pick(stops)]) {
      const others = othersLike(kind, board, marks);
      // A step that finds a queen has Xs beside her too, which no answer would list.
      if (next.place === null && others.some(({ place }) => place !== null)) continue;
      const answers = [next, ...others.filter(({ place }) => (place === null) === (next.place === null))];
      return { kind, setup: { ...setup, mode: 'relaxed' }, marks, answers };
    }
  }
}
