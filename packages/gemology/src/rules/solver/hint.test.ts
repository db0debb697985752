import { replay } from '@parlour/play';
import { describe, expect, it } from 'vitest';
import { rules } from '../puzzle.ts';
import { parseBoard } from '../board.ts';
import { checkSolution } from '../faults.ts';
import { generate } from '../generator/generate.ts';
import { accountOf, swapsOf, type Move } from '../moves.ts';
import { statusOf } from '../puzzle.ts';
import { seatTable } from '../seating.ts';
import { advise, hint } from './hint.ts';

const setup = { board: 'RE-ER-RE', swaps: 2 };
const idle: Move = [0, 0, 0, 1];

describe('hint', () => {
  it('gives a swap that wins within the swaps left', () => {
    expect(hint(setup, [])).toMatchObject({ type: 'swap', swap: [1, 0, 1, 1] });
    expect(hint(setup, [idle])).toMatchObject({ type: 'swap', swap: [2, 0, 2, 1] });
  });

  it('says how far back to undo', () => {
    expect(hint(setup, [idle, idle])).toMatchObject({ type: 'undo', count: 1, proved: true });
    expect(hint({ ...setup, swaps: 1 }, [idle])).toMatchObject({
      type: 'undo',
      count: 1,
      plan: [[1, 0, 1, 1]],
    });
    expect(hint(setup, [{ lift: [0, 0] }, [1, 0, 1, 1]])).toMatchObject({ type: 'undo', count: 2 });
  });

  it('has nothing to offer on a cleared or impossible table', () => {
    expect(hint(setup, [[1, 0, 1, 1]])).toEqual({ type: 'none', reason: 'cleared' });
    expect(hint({ board: 'RDR-RDD', swaps: 1 }, [])).toEqual({ type: 'none', reason: 'unsolvable' });
  });

  it('follows a known solution, and ignores one that does not win', () => {
    const table = seatTable(generate({ gems: 64, difficulty: 'hard', seed: 1 }));
    expect(hint(table, table.solution.slice(0, 3), table.solution)).toMatchObject({
      swap: table.solution[3],
    });
    expect(hint(setup, [], [idle])).toMatchObject({ swap: [1, 0, 1, 1] });
  });

  it('leads a player who has strayed to a win', () => {
    const table = generate({ gems: 26, difficulty: 'hard', seed: 2 });
    const idleSwap = swapsOf(parseBoard(table.board)).find(
      (swap) => accountOf(parseBoard(table.board), swap).waves.length === 0,
    );
    let moves: Move[] = Array(table.swaps - 2).fill(idleSwap);
    let plan: readonly Move[] = [];
    for (let next = hint(table, moves); next.type !== 'none'; next = hint(table, moves, plan)) {
      moves = next.type === 'swap' ? [...moves, next.swap] : moves.slice(0, -next.count);
      plan = next.plan;
      expect(moves.length).toBeLessThanOrEqual(table.swaps);
    }
    expect(statusOf(replay(rules, table, moves).state)).toBe('cleared');
  });
});

describe('advise', () => {
  it('finds a shorter solution, or proves that there is none', () => {
    const advice = advise('RDR-RDD', 4);
    expect(advice).toMatchObject({ type: 'shorter', shortest: true });
    checkSolution({ board: 'RDR-RDD', swaps: 2 }, advice.swaps);
    expect(advise('RDR-RDD', 2)).toEqual({ type: 'shortest' });
    expect(advise('RE-ER-RE', 1)).toEqual({ type: 'shortest' });
  });
});
