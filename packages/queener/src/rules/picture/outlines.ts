import { MAX_SIZE, MIN_SIZE, type Board } from '../board.ts';
import { DIRECTIONS, isNear, type Grid } from './view.ts';
import type { Patchwork } from './patches.ts';
import { range, type Box } from './pixels.ts';

const MIN_OUTLINE = 40;
const MAX_OUTLINES = 6;

/** The box round the flat patches within an outline, which leaves out a heavy frame. */
function insideOf({ patches }: Patchwork, outline: Box): Box {
  const inner = patches.filter(
    ({ isFlat, left, top, width, height, area }) =>
      isFlat &&
      area > (outline.width / 40) ** 2 &&
      area > 0.15 * width * height &&
      left >= outline.left &&
      top >= outline.top &&
      left + width <= outline.left + outline.width &&
      top + height <= outline.top + outline.height,
  );
  const left = Math.min(...inner.map((patch) => patch.left)) - 0.5;
  const top = Math.min(...inner.map((patch) => patch.top)) - 0.5;
  const right = Math.max(...inner.map((patch) => patch.left + patch.width)) + 1.5;
  const bottom = Math.max(...inner.map((patch) => patch.top + patch.height)) + 1.5;
  return { left, top, width: right - left, height: bottom - top };
}

/** A crown leaves a cell's corners clear, and a cross the middles of its sides. */
const PROBES = [
  DIRECTIONS.map(([right, down]) => [0.3 * (right - down), 0.3 * (right + down)]),
  DIRECTIONS.map(([right, down]) => [0.32 * right, 0.32 * down]),
];

/** The share of a grid's cells that have one flat patch on every side of their middle. */
function flatShare(work: Patchwork, { left, top, width, height, size }: Grid): number {
  const isFlat = (cell: number): boolean =>
    PROBES.some((probe) => {
      const patches = probe.map(([x, y]) =>
        work.patchAt(
          left + (((cell % size) + 0.5 + x) * width) / size,
          top + ((Math.floor(cell / size) + 0.5 + y) * height) / size,
        ),
      );
      return patches.every((patch) => patch?.isFlat && patch === patches[0]);
    });
  return range(0, size * size).filter(isFlat).length / size ** 2;
}

/** Boards whose lines are faint or missing: square outlines, cut into the numbers of cells that suit them best. */
export function gridsInOutlines(work: Patchwork): Grid[] {
  const outlines = work.patches
    .filter(({ isFlat, width, height }) => !isFlat && width >= MIN_OUTLINE && isNear(width, height, 1.15))
    .sort((a, b) => b.width - a.width)
    .slice(0, MAX_OUTLINES);
  return [...outlines, { left: 0, top: 0, width: work.width, height: work.height }]
    .map((outline) => insideOf(work, outline))
    .filter(({ width, height }) => width >= MIN_OUTLINE && isNear(width, height, 1.1))
    .flatMap((box) =>
      range(MIN_SIZE, MAX_SIZE + 1)
        .map((size) => ({ ...box, size, share: flatShare(work, { ...box, size }) }))
        .filter(({ share }) => share > 0.75)
        .sort((a, b) => b.share - a.share)
        .slice(0, 2),
    );
}

/** With no lines to count, borders must fall on most of them: a logo of nine squares is no 9×9 board. */
export function showsItsSize({ size, regions }: Board): boolean {
  const hasBorder = (line: number, across: number, along: number): boolean =>
    range(0, size).some(
      (at) => regions[line * across + at * along] !== regions[(line - 1) * across + at * along],
    );
  const lines = range(1, size).flatMap((line) => [hasBorder(line, 1, size), hasBorder(line, size, 1)]);
  return lines.filter(Boolean).length > lines.length / 2;
}
