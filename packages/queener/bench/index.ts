/** `pnpm bench [FILE]`. FILE holds a board a line for the solver and coach; without it they get our own. */
import { readFileSync } from 'node:fs';
import { createRandom, decodeText } from '@parlour/play';
import { formatMs, report, spreadOf, timed, type Spread } from '@parlour/play/bench';
import { LEVELS } from '../src/content/levels.ts';
import { analyse } from '../src/rules/analyse.ts';
import { parseBoard, type Board } from '../src/rules/board.ts';
import { advise } from '../src/rules/coach/advise.ts';
import { keeping, makeUnique } from '../src/rules/design/repair.ts';
import { generate } from '../src/rules/generator/generate.ts';
import { DIFFICULTIES } from '../src/rules/offered.ts';
import { readBoard } from '../src/rules/reader/read.ts';
import { solve } from '../src/rules/solver/solve.ts';
import { blobs } from '../src/rules/testing/boards.ts';
import { followCoach } from '../src/rules/testing/follow.ts';
import { countRowByRow, fillThenRepair } from './baselines.ts';

/** The largest size at which the row-by-row baseline is bearable, and that the coach aims always to finish. */
const COMMON_SIZE = 11;

const BASELINE_RUNS = [
  { size: 8, count: 21 },
  { size: 10, count: 11 },
  { size: 12, count: 3 },
];

const timeEach = <Item>(items: readonly Item[], work: (item: Item) => unknown): Spread =>
  spreadOf(items.map((item) => timed(() => work(item)).ms));

const seeds = (count: number): number[] => [...Array(count).keys()];

const describe = ({ median, worst }: Spread): string =>
  `median ${formatMs(median)}, worst ${formatMs(worst)}`;

function loadBoards(file: string | undefined): Board[] {
  if (!file) return LEVELS.map(({ board }) => parseBoard(board)).filter(({ stars }) => !stars);
  const lines = decodeText(readFileSync(file)).split('\n');
  return lines.filter((line) => line.trim()).map(readBoard);
}

function benchSolver(boards: readonly Board[]): void {
  console.log(`\nSolver, counting to two, on ${boards.length} boards`);
  const cold = timeEach(boards, solve);
  const warm = timeEach(boards, solve);
  console.log(`  first pass  ${formatMs(cold.total)} in all, ${describe(cold)}`);
  console.log(`  second pass ${formatMs(warm.total)} in all, ${describe(warm)}`);
  const common = boards.filter(({ size }) => size <= COMMON_SIZE);
  const [ours, plain] = [solve, countRowByRow].map((solver) => formatMs(timeEach(common, solver).total));
  console.log(
    `  the ${common.length} up to ${COMMON_SIZE}×${COMMON_SIZE}: ${ours}; row-by-row baseline ${plain}`,
  );
  report('mean for a board, second pass', formatMs(warm.total / boards.length));
}

function benchCoach(boards: readonly Board[]): void {
  const single = boards.filter((board) => solve(board).length === 1);
  console.log(`\nCoach, on the ${single.length} with one solution`);
  console.log(`  solving and grading: ${describe(timeEach(single, analyse))}`);
  const walks = single.map((board) => ({ board, walk: followCoach(board) }));
  const hints = walks.flatMap(({ board, walk }) => walk.map(({ marks }) => ({ board, marks })));
  console.log(
    `  ${hints.length} hints: ${describe(timeEach(hints, ({ board, marks }) => advise(board, marks)))}`,
  );
  const finished = walks.filter(({ walk }) => walk.every(({ kind }) => kind !== 'reveal'));
  console.log(`  finished by deduction alone: ${finished.length} of ${walks.length}`);
  const [done, all] = [finished, walks].map(
    (list) => list.filter(({ board }) => board.size <= COMMON_SIZE).length,
  );
  report(`finishes, up to ${COMMON_SIZE}×${COMMON_SIZE}`, `${done} of ${all}`);
}

function benchGenerator(): void {
  console.log('\nGenerator, grading included, any difficulty, 100 seeds');
  for (const size of [8, 10, 12, 16])
    report(`  ${size}×${size}`, describe(timeEach(seeds(100), (seed) => generate({ size, seed }))));

  console.log('\nGenerator by difficulty, 11 seeds');
  for (const size of [8, 12, 16]) {
    for (const difficulty of DIFFICULTIES) {
      const spread = timeEach(seeds(11), (seed) => generate({ size, difficulty, seed }));
      console.log(`  ${size}×${size} ${difficulty}: ${describe(spread)}`);
    }
  }
}

function benchSymmetric(): void {
  console.log('\nSymmetric style, 11 seeds');
  for (const size of [7, 8, 9, 10, 11, 12])
    for (const difficulty of DIFFICULTIES) {
      const spread = timeEach(seeds(11), (seed) => generate({ size, difficulty, style: 'symmetric', seed }));
      report(`  ${size}×${size} ${difficulty}`, describe(spread));
    }
}

function benchRepair(): void {
  console.log('\nMake it unique, on 11 boards of random connected regions');
  for (const size of [6, 8, 10]) {
    const runs = seeds(11).map((seed) => {
      const board = blobs(size, createRandom(seed));
      let changed = Infinity;
      const { ms } = timed(() => (changed = makeUnique(board, keeping([]))?.length ?? Infinity));
      return { ms, changed };
    });
    const { median, worst } = spreadOf(runs.map(({ changed }) => changed));
    console.log(
      `  ${size}×${size}: ${describe(spreadOf(runs.map(({ ms }) => ms)))}; cells changed: median ${median}, worst ${worst}`,
    );
  }
}

function benchBaseline(): void {
  console.log('\nBaseline: fill, then repair, ungraded');
  for (const { size, count } of BASELINE_RUNS) {
    const spread = timeEach(seeds(count), (seed) => fillThenRepair(size, createRandom(seed)));
    console.log(`  ${size}×${size}, ${count} seeds: ${describe(spread)}`);
  }
}

const boards = loadBoards(process.argv.slice(2).find((argument) => argument !== '--'));
benchSolver(boards);
benchCoach(boards);
benchGenerator();
benchSymmetric();
benchRepair();
benchBaseline();
