import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daily, generate, levels } from '../library.ts';
import { boards, indices } from '../testing/boards.ts';
import { PITCH, planVillage } from './plan.ts';

const drawnLinks = ({ links, pinned }) => links.map((linked, vane) => (pinned.includes(vane) ? [] : linked));

const segmentsOf = ({ links }) =>
  links.flatMap(({ from, points }) =>
    points.slice(1).map((end, at) => {
      const [xs, ys] = ['x', 'y'].map((axis) => [points[at][axis], end[axis]].sort((a, b) => a - b));
      return { from, xs, ys, isUpright: xs[0] === xs[1] };
    }),
  );

/** The space between two ranges. It is negative where they overlap. */
const gap = (a, b) => Math.max(a[0] - b[1], b[0] - a[1]);

function faultsOf(board, aspect) {
  const links = drawnLinks(board);
  const plan = planVillage(links, aspect);
  const { roofs, roofHeight, cell, margin } = plan;
  const segments = segmentsOf(plan);
  const isUnder = ({ x, y }, vane) =>
    Math.abs(x - roofs[vane].x - 50) < cell.width / 2 &&
    y >= roofs[vane].y + roofHeight &&
    y < roofs[vane].y + roofHeight + PITCH;
  const faults = {
    missing:
      String(plan.links.map(({ from, to }) => [from, to])) !==
      String(links.flatMap((linked, from) => linked.map((to) => [from, to]))),
    astray: plan.links.some(
      ({ from, to, points }) => !isUnder(points[0], from) || !isUnder(points.at(-1), to),
    ),
    slanting: segments.some(({ isUpright, ys }) => !isUpright && ys[0] !== ys[1]),
    outside: segments.some(
      ({ xs, ys }) => xs[0] < -margin || xs[1] > plan.width - margin || ys[1] > plan.height,
    ),
    // A roof's box holds its dial and every label.
    overRoof: segments.some(({ xs, ys }) =>
      roofs.some(({ x, y }) => gap(xs, [x, x + 100]) < PITCH / 2 && gap(ys, [y, y + roofHeight]) < 0),
    ),
    merging: segments.some((a) =>
      segments.some(
        (b) =>
          a.from < b.from &&
          a.isUpright === b.isUpright &&
          Math.max(gap(a.xs, b.xs), gap(a.ys, b.ys)) < PITCH,
      ),
    ),
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

const generated = indices(23).map((size) => generate({ size: size + 2, difficulty: 'hard', seed: 1 }));
const villages = [...levels, daily('2026-12-25'), ...generated];

test.each([1, 1.5])(
  'at an aspect of %d every link has a lane of its own, clear of dials and labels',
  (aspect) => {
    const dense = fc.sample(boards(11), { seed: 5, numRuns: 40 });
    const faulty = [...villages, ...dense].flatMap((board) =>
      faultsOf(board, aspect).map((fault) => [fault, board]),
    );
    expect(faulty).toEqual([]);
  },
);

test('on a 360 px phone, shafts run at least 3.5 px apart and a vane is at least 36 px wide', () => {
  for (const board of villages) {
    const { width, height } = planVillage(drawnLinks(board), 1);
    const unit = Math.min(336 / width, (board.links.length > 8 ? 393 : 334) / height);
    expect([board.name, unit * PITCH >= 3.5, unit * 100 >= 36]).toEqual([board.name, true, true]);
  }
});
