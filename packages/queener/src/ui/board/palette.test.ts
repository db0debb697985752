import { expect, test } from 'vitest';
import { LEVELS } from '../../content/levels.ts';
import { parseBoard } from '../../rules/board.ts';
import { generate } from '../../rules/generator/generate.ts';
import { neighboursOf } from '../../rules/geometry.ts';
import { boardWhere } from '../../rules/testing/boards.ts';
import { coloursFor, gapBetween } from './palette.ts';

function narrowestGap(board) {
  const { size, regions } = board;
  const colours = coloursFor(board);
  expect(new Set(colours).size).toBe(size);
  const gaps = regions.flatMap((region, cell) =>
    neighboursOf(size, cell)
      .filter((next) => regions[next] !== region)
      .map((next) => gapBetween(colours[region], colours[regions[next]])),
  );
  return Math.min(...gaps);
}

test('the gap is the one that a colour-blind eye sees', () => {
  expect(gapBetween('#d08070', '#88a070')).toBeLessThan(15);
  expect(gapBetween('#000000', '#ffffff')).toBeGreaterThan(400);
  expect(gapBetween('#0000ff', '#0000ff')).toBe(0);
  expect(gapBetween('#0000ff', '#ffff00')).toBeGreaterThan(200);
});

test('neighbours are well apart on every level', () => {
  for (const { id, board } of LEVELS.filter(({ colours }) => !colours))
    expect(narrowestGap(parseBoard(board)), id).toBeGreaterThan(40);
});

test('and on the largest boards', () => {
  expect(narrowestGap(generate({ size: 16, seed: 1 }).board)).toBeGreaterThan(35);
  const blocks = boardWhere(20, (row, column) => Math.floor(row / 5) * 5 + Math.floor(column / 4));
  expect(narrowestGap(blocks)).toBeGreaterThan(35);
});
