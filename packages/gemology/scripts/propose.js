import { createRandom } from '@parlour/play';
import { EMPTY, formatBoard } from '../src/rules/board.ts';
import { faultsOf } from '../src/rules/faults.ts';
import { build } from '../src/rules/generator/build.ts';
import { solve } from '../src/rules/solver/solve.ts';
import { lessonsOf } from './lessons.ts';
const DRAWS = 3000;
const CANDIDATES = 1000;
function mirroredBoard({ heights, kinds }, random) {
    const rows = Math.max(...heights);
    return Array.from({ length: rows }, (_, row) => {
        const drawn = heights.map(() => random.pick(kinds));
        return heights.map((height, column) => rows - row > height ? EMPTY : drawn[Math.min(column, heights.length - 1 - column)]);
    });
}
function candidateFor(wish, random) {
    const crossings = wish.lessons.includes('crossing') ? 0.3 : 0.05;
    const setUps = wish.lessons.includes('direct') ? 0 : 0.4;
    for (let tries = 0; tries < DRAWS; tries++) {
        const board = wish.mirrored
            ? mirroredBoard(wish, random)
            : build({ ...wish, setUps, chains: 0.55, crossings }, random)?.board;
        if (!board || !wish.kinds.every((kind) => formatBoard(board).includes(kind)))
            continue;
        if (faultsOf(board).length === 0)
            return board;
    }
    return undefined;
}
/** Of many tables whose best known solution shows the lessons, the one nearest the length wished for. */
export function propose(wish, seed) {
    const random = createRandom(seed);
    const teaches = (board, swaps) => wish.lessons.every((lesson) => lessonsOf(board, swaps).includes(lesson));
    let best;
    let miss = Infinity;
    for (let tries = 0; tries < CANDIDATES && miss > 0; tries++) {
        const board = candidateFor(wish, random);
        if (!board)
            break;
        const glance = solve(board, { maxSwaps: wish.swaps + miss - 1, work: 40000 });
        if (!glance.swaps || !teaches(board, glance.swaps))
            continue;
        const { swaps, shortest } = solve(board, { maxSwaps: glance.swaps.length, polish: 600000 });
        if (!swaps || !teaches(board, swaps) || Math.abs(swaps.length - wish.swaps) >= miss)
            continue;
        miss = Math.abs(swaps.length - wish.swaps);
        best = { board: formatBoard(board), swaps: swaps.length, solution: swaps, shortest };
    }
    return best;
}
