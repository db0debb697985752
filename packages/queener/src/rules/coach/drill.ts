import { createRandom, type Seed } from '@parlour/play';
import { parseBoard, type Board } from '../board.ts';
import { generateSetup } from '../generator/generate.ts';
import { contradictionsIn } from '../logic/contradiction.ts';
import { everyDeduction } from '../logic/every.ts';
import { Position } from '../logic/position.ts';
import type { Difficulty } from '../offered.ts';
import type { Setup } from '../play/game.ts';
import { advice, type Advice, type DeductionKind, type Marks } from './advice.ts';
import { advise, explainContradiction, explainFinding } from './advise.ts';

/** A position in which one kind of deduction is the easiest next step. */
export interface Drill {
  kind: DeductionKind;
  setup: Setup;
  marks: Marks;
  /** Every step of that kind that can be taken there, the coach's own first. Any of them is right. */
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

function othersLike(kind: DeductionKind, board: Board, { queens, crosses }: Marks): Advice[] {
  if (kind === 'queen') return [];
  const position = Position.of(board);
  for (const cell of crosses) position.cross(cell);
  for (const queen of queens) position.place(queen);
  if (kind !== 'contradiction')
    return everyDeduction(position, kind).map((found) => advice(kind, explainFinding(position, found)));
  return [...contradictionsIn(position)]
    .map((found) => explainContradiction(position, found))
    .filter(({ steps }) => steps.length <= MAX_DRILL_STEPS);
}

/** The places, on the coach's way through a board, at which it takes this step with something still to look for. */
function stopsFor(kind: DeductionKind, board: Board): { marks: Marks; next: Advice }[] {
  const stops = [];
  for (let marks: Marks = { queens: [], crosses: [] }; marks.queens.length < board.size - 2;) {
    const next = advise(board, marks);
    if (next.kind === kind && next.steps.length <= MAX_DRILL_STEPS) stops.push({ marks, next });
    marks = {
      queens: next.place === null ? marks.queens : [...marks.queens, next.place],
      crosses: [...marks.crosses, ...next.cross],
    };
  }
  return stops;
}

export function makeDrill(kind: DeductionKind, seed: Seed): Drill {
  const random = createRandom(`drill ${kind} ${seed}`);
  for (let attempt = 0; ; attempt++) {
    const size = random.pick([6, 7, 8]);
    const setup = generateSetup({ size, difficulty: DIFFICULTY_FOR[kind], seed: `drill ${seed} ${attempt}` });
    const board = parseBoard(setup.board);
    const stops = stopsFor(kind, board);
    if (stops.length === 0) continue;
    const { marks, next } = random.pick(stops);
    const answers = [next, ...othersLike(kind, board, marks)];
    return { kind, setup: { ...setup, mode: 'relaxed' }, marks, answers };
  }
}
