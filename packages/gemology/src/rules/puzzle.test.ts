import { replay } from '@parlour/play';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explain } from '../words/faults.ts';
import { describeShortage, recount } from '../words/gems.ts';
import { formatBoard, gemsOf, KINDS, parseBoard, slotAt, withSlots } from './board.ts';
import { matchedGems } from './cascade.ts';
import { faultsOf } from './faults.ts';
import { accountOf, swapped, swapsOf, type Move } from './moves.ts';
import { rules, scarceKinds, statusOf } from './puzzle.ts';
import { settledBoards } from './testing/boards.ts';

const play = (board: string, swaps: number, ...moves: Move[]) => replay(rules, { board, swaps }, moves);
const describeScarcity = (board) => describeShortage(scarceKinds(board));
const after = (board: string, move: Move) => formatBoard(play(board, 9, move).state.board);

describe('a swap', () => {
  it('counts even when it matches nothing', () => {
    const { state } = play('RE-ER-RE', 2, [0, 0, 0, 1]);
    expect([formatBoard(state.board), state.used, statusOf(state)]).toEqual(['ER-ER-RE', 1, 'playing']);
  });

  it.each<[Move, string]>([
    [[0, 0, 1, 0], 'empty slot'],
    [[1, 0, 1, 1], 'Both gems are ruby'],
    [[0, 1, 1, 0], 'Only neighbours'],
    [[1, 1, 1, 1], 'Only neighbours'],
    [[1, 2, 1, 3], 'off the table'],
    [{ lift: [0, 0] }, 'no gem there'],
    [{ lift: [-1, 0] }, 'no gem there'],
  ])('%j is refused at no cost', (move, reason) => {
    const state = rules.start({ board: '.E.-RRE', swaps: 1 });
    const outcome = rules.apply(state, move);
    expect([outcome.ok, explain(outcome.reason)]).toEqual([false, expect.stringContaining(reason)]);
    expect(outcome.state).toBe(state);
  });

  it.each<[string, string, Move, string]>([
    ['an L', 'OR..-SR..-RDRR', [2, 0, 2, 1], 'O...-S...-D...'],
    ['a T', '.R.-.R.-RDR-ORS', [2, 1, 3, 1], '...-...-...-ODS'],
    ['five in a row', '..S..-SSQSS', [0, 2, 1, 2], '.....-..Q..'],
  ])('takes %s whole', (_, board, move, left) => {
    expect(after(board, move)).toBe(left);
  });

  it('wins on the last swap, and otherwise runs out', () => {
    expect(statusOf(play('RE-ER-RE', 1, [1, 0, 1, 1]).state)).toBe('cleared');
    const spent = play('RE-ER-RE', 1, [0, 0, 0, 1], [0, 0, 0, 1]);
    expect(spent).toMatchObject({ ok: false, reason: { code: 'spent' } });
    expect(explain(spent.reason)).toBe('There are no swaps left.');
    expect(statusOf(spent.state)).toBe('out-of-swaps');
  });
});

describe('a lift', () => {
  it('costs no swap, and what slides may match', () => {
    const { state } = play('.R.-RDR', 1, { lift: [1, 1] });
    expect([statusOf(state), state.used]).toEqual(['cleared', 0]);
  });
});

describe('the account of a move', () => {
  it('goes wave by wave', () => {
    const { waves } = accountOf(parseBoard('.OO.-DODD'), [1, 0, 1, 1]);
    expect(waves.map(({ board }) => formatBoard(board))).toEqual(['....-OOO.', '....-....']);
    expect(waves[0].slides).toEqual([
      { kind: 'O', from: [0, 2], to: [1, 2] },
      { kind: 'O', from: [0, 1], to: [1, 1] },
    ]);
  });

  it.each<[string, Move, string]>([
    ['.OO.-DODD', [1, 0, 1, 1], 'Swapped diamond and opal: matched 3 diamonds, then 3 opals; 0 gems left.'],
    ['RE-ER-RE', [1, 0, 1, 1], 'Swapped emerald and ruby: matched 3 emeralds and 3 rubies; 0 gems left.'],
    ['RE-ER-RE', [0, 0, 0, 1], 'Swapped ruby and emerald: no match; 6 gems left.'],
    ['.R..-RDRT', { lift: [1, 1] }, 'Lifted diamond: matched 3 rubies; 1 gem left.'],
  ])('of %s %j is one sentence', (board, move, sentence) => {
    expect(`${recount(accountOf(parseBoard(board), move))}.`).toBe(sentence);
  });

  it('tells of kinds down to one or two', () => {
    expect(describeScarcity(parseBoard('RE-ER-RT'))).toBe(
      'Only 2 emeralds and 1 topaz left: too few for a line.',
    );
    expect(describeScarcity(parseBoard('RE-ER-RE'))).toBeUndefined();
  });
});

describe('faults', () => {
  it('point at their cells', () => {
    expect(faultsOf(parseBoard('T..-.T.-RRR')).map(({ code, cells }) => [code, cells.join(' ')])).toEqual([
      ['floating', '0,0'],
      ['matched', '2,0 2,1 2,2'],
      ['scarce', '0,0 1,1'],
    ]);
    expect(faultsOf(parseBoard('..'))).toMatchObject([{ code: 'empty' }]);
    expect(faultsOf(parseBoard('RE-ER-RE'))).toEqual([]);
  });
});

describe('in any game', () => {
  const games = fc
    .tuple(settledBoards(12), fc.array(fc.nat(), { minLength: 1, maxLength: 12 }))
    .map(([start, picks]) => {
      const turns = [];
      let board = start;
      for (const pick of picks) {
        const moves: Move[] =
          pick % 5 === 0 ? gemsOf(board).map(({ cell }) => ({ lift: cell })) : swapsOf(board);
        if (moves.length === 0) break;
        const move = moves[pick % moves.length];
        turns.push({ before: board, move, ...accountOf(board, move) });
        board = turns.at(-1).board;
      }
      return { setup: { board: formatBoard(start), swaps: 20 }, turns };
    });
  const holds = (check) => fc.assert(fc.property(games, check), { seed: 4, numRuns: 60 });
  const tally = (gems) => KINDS.map((kind) => gems.filter((gem) => gem.kind === kind).length);

  it('gems are conserved but for those matched', () => {
    holds(({ turns }) => {
      for (const { before, board, waves } of turns) {
        expect(tally([...gemsOf(board), ...waves.flatMap((wave) => wave.vanished)])).toEqual(
          tally(gemsOf(before)),
        );
      }
    });
  });

  it('nothing floats or stays matched after a move', () => {
    holds(({ turns }) => {
      for (const { board } of turns) {
        expect(
          gemsOf(board).filter(({ cell: [row, column] }) => slotAt(board, [row + 1, column]) === '.'),
        ).toEqual([]);
        const lines = [...board, ...board[0].map((_, column) => board.map((slots) => slots[column]))];
        expect(formatBoard(lines)).not.toMatch(/([A-Z])\1\1/);
      }
    });
  });

  it('acting out the waves gives the same table', () => {
    holds(({ turns }) => {
      for (const { before, move, waves, board } of turns.filter((turn) => Array.isArray(turn.move))) {
        let shown = swapped(before, move);
        for (const { vanished, slides } of waves) {
          expect(vanished).toEqual(matchedGems(shown));
          shown = withSlots(shown, [
            ...vanished.map(({ cell }) => [cell, '.']),
            ...slides.map(({ from }) => [from, '.']),
            ...slides.map(({ to, kind }) => [to, kind]),
          ]);
        }
        expect(shown).toEqual(board);
      }
    });
  });

  it('undo is exact: replaying fewer moves gives the state as it was', () => {
    holds(({ setup, turns }) => {
      const moves = turns.map(({ move }) => move);
      const states = [rules.start(setup)];
      for (const move of moves) states.push(rules.apply(states.at(-1), move).state);
      for (const [count, state] of states.entries()) {
        expect(replay(rules, setup, moves.slice(0, count)).state).toEqual(state);
      }
    });
  });
});
