import { resultOf } from '@parlour/play/storage';
import { cellNames, gameArea, press, spoken, stats } from '@parlour/ui/testing';
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { make } from '../../game.ts';
import { parseBoard } from '../../rules/board.ts';
import { queenCells } from '../../rules/geometry.ts';
import { hear, holding, open, pressOn } from '../testing/page.ts';
import { saves } from './saves.ts';

const EASY = '2*AABCCCDD-AABCCCDD-ABBCCCDD-AEBECCCF-EEEEEGCF-EEEEEGGF-EEEEEGGF-HHHHHHHH';
const ANSWER = queenCells(parseBoard(EASY), [4, 6, 0, 2, 4, 6, 0, 2, 5, 7, 1, 3, 5, 7, 1, 3]);
const EXPERT =
  '2*AAABBBBBCC-AAAAABCCCC-ADDDADECCC-ADDDDDECCC-FDDDDDEECD-FFGGGDDDDD-FFGGDDDHID-FFFFHHDHII-JJJJHHHHII-JJHHHHHHHH';

const drawn = (shape) => document.querySelectorAll(`.queener-workings ${shape}`).length;

test('a two-star board says what it is, outlasts a reload, and files its win with its stars', async () => {
  await open(`?board=${EASY}`);
  expect(screen.getByText('Custom board, 8×8, two stars, easy')).toBeInTheDocument();
  expect(gameArea()).toHaveAccessibleDescription(/Two queens in each row/);
  pressOn('q', ...ANSWER.slice(0, 3), 0);
  await open(`?board=${EASY}`);
  expect(stats()[0]).toBe('Hearts: 2');
  expect(screen.getByRole('grid')).toHaveAccessibleName('Board, 8 by 8, 2 stars');
  pressOn('q', ...ANSWER.slice(3));
  expect(spoken()).toMatch(/^Victory!/);
  const { id } = saves.locate(make.read(`board=${EASY}`));
  expect(resultOf('queener', id)).toMatchObject({ size: 8, stars: 2, assisted: false });
});

test('a listener hears how many queens each row, column and region still needs', async () => {
  await open(`?board=${EASY}`);
  pressOn('q', 4);
  expect(spoken()).toMatch(
    'Queen on row 1, column 5. You have placed 1 of 16. Row 1 needs 1 more queen. Column 5 needs 1 more queen. Region C needs 1 more queen.',
  );
  pressOn('q', 6);
  press('a');
  expect(spoken()).toMatch(/^Row 1 is full\. Row 1: /);
  pressOn('c', 0);
  expect(spoken()).toMatch(/^Column 1 needs 2 queens\./);
  pressOn('g', 6);
  expect(spoken()).toMatch(/^Region D: 6 cells, queen on row 1, column 7, needs 1 more, 5 open/);
  press('b');
  expect(spoken()).toMatch('Regions that need 1 queen: D with 5 open and C with 12 open.');
  expect(spoken()).toMatch('Columns that need 1 queen: 5 and 7.');
  press('k');
  expect(spoken()).toMatch(/^Region E: 17 cells, no queen, needs 2, 17 open/);
});

test('only a full row is crossed out, and only a third queen in it breaks a rule', async () => {
  await open(`?board=${EASY}`);
  press('v', 'o');
  pressOn('q', 0);
  expect([1, 7].map(holding)).toEqual(['ruled out', 'empty']);
  pressOn('q', 4);
  expect([0, 7].map(holding)).toEqual(['queen', 'ruled out']);
  pressOn('q', 7);
  expect(spoken()).toMatch('Row 1 has more than two queens.');
  expect(holding(0)).toBe('queen, breaks a rule');
});

test('three stars are played by the same rules', async () => {
  await open(`?board=3*${[...'ABCDEFGHIJKL'].map((letter) => letter.repeat(12)).join('-')}`);
  expect(gameArea()).toHaveAccessibleDescription(/Three queens in each row/);
  press('v');
  pressOn('q', 0, 2);
  expect([stats()[0], spoken()]).toEqual([
    'Queens: 2 of 36',
    expect.stringMatching('Row 1 needs 1 more queen'),
  ]);
});

test('the coach draws and speaks its blocks and bands, inside a what-if too', async () => {
  await open(`?board=${EXPERT}`);
  press('v', 'o');
  const seen = new Set();
  function look(where) {
    const blocks = spoken().match(/Block \d: row/g)?.length ?? 0;
    const named = new Set(cellNames().flatMap((name) => /hint’s block \d/.exec(name) ?? []));
    expect(drawn('rect')).toBe(blocks);
    expect(named.size).toBeLessThanOrEqual(blocks);
    if (named.size > 0) seen.add(`blocks ${where}`);
    if (drawn('[data-band]') > 0) seen.add('band');
  }
  while (!seen.has('blocks supposed')) {
    press('h');
    await hear('applies it.');
    look('shown');
    const steps = Number(/takes (\d+) steps/.exec(spoken())?.[1] ?? 0);
    for (let step = 0; step < steps; step++) {
      press('e');
      look('supposed');
    }
    press('h');
    await hear(/^(Crossed out|Queen on)/);
  }
  expect([...seen]).toEqual(['blocks shown', 'band', 'blocks supposed']);
});
