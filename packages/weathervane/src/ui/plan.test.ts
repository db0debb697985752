import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daily, generate, levels } from '../library.ts';
import { boards, indices } from '../testing/boards.ts';
import { phoneAspect, planVillage } from './plan.ts';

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
    y < roofs[vane].y + roofHeight + 10;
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
      roofs.some(({ x, y }) => gap(xs, [x, x + 100]) < 5 && gap(ys, [y, y + roofHeight]) < 0),
    ),
    merging: segments.some((a) =>
      segments.some(
        (b) =>
          a.from < b.from && a.isUpright === b.isUpright && Math.max(gap(a.xs, b.xs), gap(a.ys, b.ys)) < 10,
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

function onPhone(board) {
  const aspect = phoneAspect(board.links.length);
  const { width, height, pitch } = planVillage(drawnLinks(board), aspect);
  const unit = Math.min(336 / width, 334 / aspect / height);
  return { id: board.id, vanes: board.links.length, gap: unit * pitch, roof: unit * 100 };
}

test('on a 360 px phone, shafts run 9 px apart in levels of up to nine vanes, and 3.5 px in any village', () => {
  const drawn = villages.map(onPhone);
  expect(drawn.filter(({ gap, roof }) => gap < 3.5 || roof < 36)).toEqual([]);
  expect(drawn.filter(({ id, vanes, gap, roof }) => id && vanes <= 9 && (gap < 9 || roof < 44))).toEqual([]);
});
