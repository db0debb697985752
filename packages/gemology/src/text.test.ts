import { checkOptions, InputError } from '@parlour/play';
import { explained } from '@parlour/play/words';
import { expect, it } from 'vitest';
import { checkSolution } from './rules/faults.ts';
import { gemology } from './text.ts';

const { explain, options, make, help, terminal } = gemology;

/** What the command does with the definition. */
const command = {
  solve: (text) => explained(explain, () => help.solve(terminal.undraw(text))),
  generate: (asked) => explained(explain, () => help.answer(make.generate(checkOptions(options, asked)))),
  draw: terminal.draw,
};

it('counts swaps on the board as it was given', () => {
  expect(command.solve('re\ner\nre\n')).toEqual({
    board: 'RE-ER-RE',
    status: 'solved',
    swaps: [[1, 0, 1, 1]],
    shortest: true,
  });
  expect(command.solve('...-.RE-.ER-.RE')).toMatchObject({ board: '...-.RE-.ER-.RE', swaps: [[2, 1, 2, 2]] });
});

it('answers for a kind down to two, and refuses what is not a table', () => {
  expect(command.solve('RE-ER-RT')).toEqual({
    board: 'RE-ER-RT',
    status: 'unsolvable',
    swaps: null,
    shortest: false,
  });
  for (const text of ['RE-..', 'RRR', '...', 'RE-E']) expect(() => command.solve(text)).toThrow(InputError);
});

it('generates a table with swaps that clear it', () => {
  const { board, status, swaps } = command.generate({ size: 30, difficulty: 'Hard', seed: 7 });
  checkSolution({ board, swaps: swaps.length }, swaps);
  expect([status, board.replace(/[-.]/g, '').length]).toEqual(['solved', 30]);
  expect(() => command.generate({ difficulty: 'brutal', seed: 1 })).toThrow('easy, medium or hard');
});

it('draws the board and each swap', () => {
  expect(command.draw(command.solve('.OO.-DODD')).split('\n')).toEqual([
    '    0  1  2  3',
    ' 0  .  O  O  .',
    ' 1  D  O  D  D',
    '',
    'Solved in 1 swap (proved shortest). Cells are (row,column), from 0.',
    ' 1. (1,0) with (1,1)  Swapped diamond and opal: matched 3 diamonds, then 3 opals; 0 gems left.',
  ]);
});

it('holds a design to its allowance', () => {
  const tight = command.solve('{"board":"RDR-RDD","swaps":1}');
  expect(tight).toMatchObject({ allowance: 1, status: 'unsolvable', swaps: null });
  expect(command.draw(tight)).toContain('Unsolvable in the 1 swap allowed.');
  expect(command.solve('Swaps: 2\nRDR\nRDD').swaps).toHaveLength(2);
});

it('reads each line of JSON that it prints', () => {
  const answers = [
    command.generate({ size: 12, seed: 1 }),
    command.solve('RE-ER-RT'),
    command.solve('{"board":"RDR-RDD","swaps":1}'),
  ];
  for (const answer of answers) {
    const { board, status, allowance } = command.solve(JSON.stringify({ ...answer, ms: 1.5 }));
    expect([board, status, allowance]).toEqual([answer.board, answer.status, answer.allowance]);
  }
});

it('refuses JSON that gives a field twice', () => {
  expect(() => command.solve('{"swaps":1,"board":"RDR-RDD","swaps":2}')).toThrow('"swaps" more than once');
});

it('reads back what it draws, one table at a time', () => {
  const drawn = command.draw(command.solve('.OO.-DODD'));
  expect(command.solve(drawn).board).toBe('.OO.-DODD');
  expect(() => command.solve(`${drawn}\n\n${drawn}`)).toThrow('more than one board');
});
