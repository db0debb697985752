import { parseArgs } from 'node:util';
import { createRandom, type Random } from '@parlour/play';
import { EMPTY, formatBoard, KINDS, type Board, type Kind } from '../src/rules/board.ts';
import { faultsOf } from '../src/rules/faults.ts';
import { build } from '../src/rules/generator/build.ts';
import type { Swap } from '../src/rules/moves.ts';
import type { SolvedSetup } from '../src/rules/puzzle.ts';
import { solve } from '../src/rules/solver/solve.ts';
import { LESSON_NAMES, lessonsOf } from './lessons.ts';

interface Wish {
  heights: number[];
  kinds: Kind[];
  /** The length to aim for, in the best solution that the solver finds. */
  swaps: number;
  lessons: string[];
  mirrored: boolean;
}

const DRAWS = 3000;
const CANDIDATES = 1000;

function mirroredBoard({ heights, kinds }: Wish, random: Random): Board {
  const rows = Math.max(...heights);
  return Array.from({ length: rows }, (_, row) => {
    const drawn = heights.map(() => random.pick(kinds));
    return heights.map((height, column) =>
      rows - row > height ? EMPTY : drawn[Math.min(column, heights.length - 1 - column)],
    );
  });
}

function candidateFor(wish: Wish, random: Random): Board | undefined {
  const crossings = wish.lessons.includes('crossing') ? 0.3 : 0.05;
  const setUps = wish.lessons.includes('direct') ? 0 : 0.4;
  for (let tries = 0; tries < DRAWS; tries++) {
    const board = wish.mirrored
      ? mirroredBoard(wish, random)
      : build({ ...wish, setUps, chains: 0.55, crossings }, random)?.board;
    if (!board || !wish.kinds.every((kind) => formatBoard(board).includes(kind))) continue;
    if (faultsOf(board).length === 0) return board;
  }
  return undefined;
}

type Proposal = SolvedSetup & { shortest: boolean };

/** Of many tables whose best known solution shows the lessons, the one nearest the length wished for. */
function propose(wish: Wish, seed: string): Proposal | undefined {
  const random = createRandom(seed);
  const teaches = (board: Board, swaps: readonly Swap[]): boolean =>
    wish.lessons.every((lesson) => lessonsOf(board, swaps).includes(lesson));
  let best: Proposal | undefined;
  let miss = Infinity;
  for (let tries = 0; tries < CANDIDATES && miss > 0; tries++) {
    const board = candidateFor(wish, random);
    if (!board) break;
    const glance = solve(board, { maxSwaps: wish.swaps + miss - 1, work: 40_000 });
    if (!glance.swaps || !teaches(board, glance.swaps)) continue;
    const { swaps, shortest } = solve(board, { maxSwaps: glance.swaps.length, polish: 600_000 });
    if (!swaps || !teaches(board, swaps) || Math.abs(swaps.length - wish.swaps) >= miss) continue;
    miss = Math.abs(swaps.length - wish.swaps);
    best = { board: formatBoard(board), swaps: swaps.length, solution: swaps, shortest };
  }
  return best;
}

const USAGE = `tsx scripts/propose-table.ts HEIGHTS KINDS SWAPS [LESSON...] [--mirrored] [--seed S]
Proposes a named table, as in: 2,3,4,3,2 RES 3 set-up cascade
Lessons: ${LESSON_NAMES.join(', ')}`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { mirrored: { type: 'boolean', default: false }, seed: { type: 'string', default: '1' } },
});
const [heights, kinds, swaps, ...lessons] = positionals;

if (swaps === undefined || !lessons.every((lesson) => LESSON_NAMES.includes(lesson))) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  const wish = {
    heights: heights.split(',').map(Number),
    kinds: KINDS.filter((kind) => kinds.includes(kind)),
    swaps: Number(swaps),
    lessons,
    mirrored: values.mirrored,
  };
  const table = propose(wish, values.seed);
  console.log(table ? JSON.stringify(table) : 'Nothing fits: try other kinds, swaps or lessons.');
}
