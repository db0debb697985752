import { createRandom } from '@parlour/play';
import { formatMs, report, spreadOf, timed, type Spread } from '@parlour/play/bench';
import { levels } from '../src/content/levels.ts';
import { grade } from '../src/rules/coach/advise.ts';
import { generate } from '../src/rules/generate.ts';
import { DIFFICULTIES, type Board } from '../src/rules/level.ts';
import { solve } from '../src/rules/solve.ts';
import { RULES } from '../src/rules/coach/facts.ts';
import { breadthFirst, packedBreadthFirst } from './breadthFirst.ts';

const BOARDS = 100;
const REPEATS = 100;

/** Hard generated gearings, each turned to a position drawn evenly from all that it can reach. */
function boardsOf(size: number): Board[] {
  const random = createRandom(size);
  return Array.from({ length: BOARDS }, (_, seed) => {
    const { links, pinned, target } = generate({ size, difficulty: 'hard', seed });
    const start = links.map(() => target);
    links.forEach((linked, vane) => {
      const turns = pinned.includes(vane) ? 0 : random.below(8);
      for (const moved of [vane, ...linked]) start[moved] = (start[moved] + turns) % 8;
    });
    return { start, links, pinned, target };
  });
}

function measure(boards: Board[], solver: (board: Board) => unknown, repeats: number): Spread {
  // Lets the compiler warm up.
  for (let pass = 1; pass < repeats; pass++) boards.forEach((board) => solver(board));
  const times = boards.map(
    (board) => timed(() => Array.from({ length: repeats }, () => solver(board))).ms / repeats,
  );
  return spreadOf(times);
}

const twelve = measure(boardsOf(12), solve, REPEATS);
report('12 vanes, median', formatMs(twelve.median));

const largest = measure(boardsOf(24), solve, REPEATS);
console.log(`24 vanes: median ${formatMs(largest.median)}, worst ${formatMs(largest.worst)}`);

const six = boardsOf(6);
if (six.some((board) => solve(board).turns?.length !== packedBreadthFirst(board)))
  throw new Error('The solvers disagree.');
const exact = measure(six, solve, REPEATS).median;
for (const [name, search] of [
  ['textbook', breadthFirst],
  ['bit-packed', packedBreadthFirst],
] as const) {
  const { median } = measure(six, search, 1);
  report(
    `6 vanes, against ${name} breadth-first search`,
    `${formatMs(exact)} against ${formatMs(median)}, ${Math.round(median / exact)} times`,
  );
}

/** How many of these boards the coach finishes, and by which hardest step. */
function reportCoach(label: string, boards: Board[]): void {
  const grades = boards.map(grade);
  const steps = RULES.map((rule) => `${rule} ${grades.filter((each) => each === rule).length}`).join(', ');
  console.log(`Coach, ${label}: finishes ${grades.filter(Boolean).length} of ${boards.length} (${steps})`);
}

reportCoach('levels', levels);
for (const difficulty of DIFFICULTIES) {
  const made = [6, 8, 10, 12].flatMap((size) =>
    Array.from({ length: BOARDS / 4 }, (_, seed) => generate({ size, difficulty, seed })),
  );
  reportCoach(`${difficulty} villages of 6 to 12`, made);
}

const making = spreadOf(
  Array.from({ length: 10 }, (_, seed) => timed(() => generate({ size: 24, difficulty: 'expert', seed })).ms),
);
console.log(
  `Making an expert village of 24: median ${formatMs(making.median)}, worst ${formatMs(making.worst)}`,
);
