import { createRandom } from '@parlour/play';
import { describe, expect, test } from 'vitest';
import { advise } from '../../library.ts';
import { grade } from '../analyse.ts';
import { parseBoard } from '../board.ts';
import { generate } from '../generator/generate.ts';
import { cellsAttackedBy, queenCells } from '../geometry.ts';
import { DIFFICULTIES } from '../offered.ts';
import { everySolution, scattered } from '../testing/boards.ts';
import { followCoach as followFacts, NO_MARKS } from '../testing/follow.ts';

const GATE = parseBoard('AAABC-AABBC-DDDEC-DDDEE-DDDEE');
const QUARTERS = parseBoard('AABB-AABB-CCDD-CCDD');
const RANK = { queen: 0, 'last-cell': 0, confined: 0, attack: 1, group: 2, contradiction: 3 };

const followCoach = (board, start) =>
  followFacts(board, start).map(({ marks }) => ({ ...advise(board, marks), marks }));

const fits = (solution, { queens, crosses }) =>
  queens.every((cell) => solution.includes(cell)) && !crosses.some((cell) => solution.includes(cell));

describe('says, with its evidence', () => {
  test('that a region is confined to a line', () => {
    expect(advise(GATE, NO_MARKS)).toMatchObject({
      kind: 'confined',
      sentence: 'The queen of region C must be in column 5, so the rest of column 5 is ruled out.',
      evidence: [4, 9, 14],
      cross: [19, 24],
    });
  });

  test('that a line is confined to a region', () => {
    expect(advise(parseBoard('AAAAA-ABBCC-BBCCC-DDDEE-DDEEE'), NO_MARKS)).toMatchObject({
      sentence: 'The queen of row 1 must be in region A, so the rest of region A is ruled out.',
      cross: [5],
    });
  });

  test('what a queen rules out, leaving alone what is crossed already', () => {
    expect(advise(QUARTERS, { queens: [1], crosses: [0, 2, 3] })).toMatchObject({
      kind: 'queen',
      evidence: [1],
      cross: [4, 5, 6, 9, 13],
    });
  });

  test('that a unit has one cell left', () => {
    expect(advise(QUARTERS, { queens: [], crosses: [0, 4, 5] })).toMatchObject({
      kind: 'last-cell',
      sentence: 'Region A has one cell left, so its queen goes on row 1, column 2.',
      place: 1,
    });
  });

  test('that every candidate attacks a cell', () => {
    expect(advise(QUARTERS, { queens: [], crosses: [0] })).toMatchObject({
      kind: 'attack',
      sentence:
        'Wherever the queen of region A goes, she rules out 2 cells: the cell at row 2, column 3 and the cell at row 3, column 2.',
      evidence: [1, 4, 5],
      cross: [6, 9],
    });
  });

  test('that two regions fill two lines', () => {
    const board = parseBoard('AAAABBBC-AAAABBBC-DDDDCCCC-DDDDCCCC-DDEEEEFF-GGEEEEFF-GGGHHHFF-GGGHHHFF');
    const said = followCoach(board).find(({ kind }) => kind === 'group');
    expect(said.sentence).toBe(
      'The queens of regions A and B must be in rows 1 and 2, so the rest of those rows is ruled out.',
    );
    expect(said.cross).toEqual([7, 15]);
  });

  test('when the board is done, or cannot be', () => {
    expect(advise(QUARTERS, { queens: [1, 7, 8, 14], crosses: [] }).kind).toBe('solved');
    expect(advise(parseBoard('ABCC-CCCC-CCDD-CCDD'), NO_MARKS).kind).toBe('unsolvable');
  });
});

describe('points first to a mistake', () => {
  test.each([
    [{ queens: [1, 6], crosses: [] }, 6, 'The queen on row 2, column 3 touches the one on row 1, column 2'],
    [{ queens: [0], crosses: [] }, 0, 'is in no solution'],
    [{ queens: [1, 11], crosses: [] }, 11, 'fits no solution with your other queens'],
    [{ queens: [1], crosses: [2, 14] }, 14, 'The X on row 4, column 3 covers a cell that you will need'],
    [{ queens: [], crosses: [1, 2] }, 2, 'The X on row 1, column 3'],
  ])('%j', (marks, remove, words) => {
    expect(advise(QUARTERS, marks)).toMatchObject({
      kind: 'mistake',
      remove,
      sentence: expect.stringContaining(words),
    });
  });
});

test('from any marks on any solvable board, a deduction holds in every solution left, and only a choice is a choice', () => {
  const random = createRandom('coach');
  const kinds = new Set();
  for (let round = 0; round < 150; round++) {
    const board = scattered(5 + (round % 3), random);
    const all = everySolution(board).map((one) => queenCells(board, one));
    const cells = random.shuffled([...board.regions.keys()]);
    for (const { kind, marks, cross, place } of followCoach(board, {
      queens: cells.slice(0, round % 2),
      crosses: cells.slice(1, round % 5),
    })) {
      const left = all.filter((solution) => fits(solution, marks));
      const kept = left.filter((solution) =>
        fits(solution, { queens: place === null ? [] : [place], crosses: cross }),
      );
      expect({
        mistake: left.length === 0,
        choice: kept.length < left.length,
        stranded: kept.length === 0,
      }).toEqual({ mistake: kind === 'mistake', choice: kind === 'choice', stranded: kind === 'mistake' });
      kinds.add(kind);
    }
    expect(grade(board) === null || all.length === 1).toBe(true);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['mistake', 'choice', ...Object.keys(RANK)]));
});

test.each(DIFFICULTIES)('the hardest step on a board graded %s is of that rank', (difficulty) => {
  for (const size of [6, 9]) {
    const ranks = followCoach(generate({ size, difficulty, seed: 'coach' }).board).map(
      ({ kind }) => RANK[kind],
    );
    expect(DIFFICULTIES[Math.max(...ranks)]).toBe(difficulty);
  }
});

test("each step of a contradiction follows from the player's marks and the steps shown before it", () => {
  const chains = [0, 1, 2, 3, 4, 5].flatMap((seed) => {
    const { board } = generate({ size: 8, difficulty: 'expert', seed });
    return followCoach(board)
      .filter(({ kind }) => kind === 'contradiction')
      .map((advice) => ({ board, ...advice }));
  });
  expect(Math.max(...chains.map(({ steps }) => steps.length))).toBeGreaterThan(3);
  for (const { board, marks, cross, steps } of chains) {
    const [supposition, ...rest] = steps;
    expect([supposition.place]).toEqual(cross);
    const closed = new Set([...marks.crosses, ...supposition.cross]);
    for (const step of rest) {
      const open = step.evidence.filter((cell) => !closed.has(cell));
      const [, claim] = /(one cell left|no cell|Wherever|must be in|needing)/.exec(step.sentence);
      const attacked = step.cross.every((cell) =>
        open.every((queen) => cellsAttackedBy(board, queen).includes(cell)),
      );
      const holds = {
        'one cell left': String(open) === String(step.place) && attacked,
        'no cell': open.length === 0,
        Wherever: attacked,
        'must be in': open.length === step.evidence.length && step.cross.length > 0,
        needing: open.length === step.evidence.length,
      };
      expect(holds[claim], step.sentence).toBe(true);
      for (const cell of step.cross) closed.add(cell);
    }
  }
});

test('an attack names every cell that it rules out, however many, each as a cell', () => {
  const attacks = [0, 1, 2, 3].flatMap((seed) =>
    followCoach(generate({ size: 9, difficulty: 'medium', seed }).board).filter(
      ({ kind }) => kind === 'attack',
    ),
  );
  expect(Math.max(...attacks.map(({ cross }) => cross.length))).toBeGreaterThan(3);
  for (const { sentence, cross } of attacks) {
    const named = [...sentence.matchAll(/the cell at row (\d+), column (\d+)/g)];
    expect(named.map(([, row, column]) => (row - 1) * 9 + (column - 1))).toEqual(cross);
  }
});
