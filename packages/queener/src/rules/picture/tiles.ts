import { MAX_SIZE, MIN_SIZE } from '../board.ts';
import { DIRECTIONS, isNear, type Grid } from './view.ts';
import type { Patch, Patchwork } from './patches.ts';
import { range, sum, type Box } from './pixels.ts';

interface Tile {
  patch: Patch;
  column: number;
  row: number;
}

const MIN_TILES = 6;
const MIN_PITCH = 7;

/** An edge is noted on the pixel before it, which puts a flat patch half a pixel early. */
const middleOf = ({ left, top, width, height }: Box): number[] => [
  left + (width + 1) / 2,
  top + (height + 1) / 2,
];

/** A flat square, though a mark may have made a hole in it. */
const isTile = ({ isFlat, width, height, area }: Patch): boolean =>
  isFlat && isNear(width, height, 1.45) && area > 0.3 * width * height;

function tileBeside(work: Patchwork, tile: Patch, right: number, down: number): Patch | undefined {
  const [x, y] = middleOf(tile);
  const side = (tile.width + tile.height) / 2;
  for (let step = side / 2; step < 1.3 * side + 3; step++) {
    for (const aside of [0, -0.35 * side, 0.35 * side]) {
      const other = work.patchAt(x + right * step + down * aside, y + down * step + right * aside);
      if (!other || other === tile || !isTile(other)) continue;
      const [otherX, otherY] = middleOf(other);
      const isInLine = Math.abs(right ? otherY - y : otherX - x) < 0.2 * side + 0.5;
      if (isInLine && isNear(side, (other.width + other.height) / 2, 1.45)) return other;
    }
  }
  return undefined;
}

/** Sets of like squares that lie side by side, each square with its place among them. */
function tilingsIn(work: Patchwork): Tile[][] {
  const seen = new Set<Patch>();
  return work.patches.filter(isTile).map((first) => {
    if (seen.has(first)) return [];
    seen.add(first);
    const tiles = [{ patch: first, column: 0, row: 0 }];
    for (const { patch, column, row } of tiles) {
      for (const [right, down] of DIRECTIONS) {
        const next = tileBeside(work, patch, right, down);
        if (!next || seen.has(next)) continue;
        seen.add(next);
        tiles.push({ patch: next, column: column + right, row: row + down });
      }
    }
    return tiles;
  });
}

/** A run of columns, or of rows. */
interface Axis {
  start: number;
  pitch: number;
  count: number;
}

/** Evenly spaced lines through the tiles, by least squares. A line with few tiles at either end may be a stray button. */
function fitAxis(places: number[], middles: number[]): Axis {
  const counts = new Map<number, number>();
  for (const place of places) counts.set(place, (counts.get(place) ?? 0) + 1);
  const fullest = Math.max(...counts.values());
  const kept = [...counts].filter(([, count]) => count > fullest / 4).map(([place]) => place);
  const first = Math.min(...kept);
  const [meanPlace, meanMiddle] = [sum(places) / places.length, sum(middles) / places.length];
  const pitch =
    sum(places.map((place, at) => (place - meanPlace) * (middles[at] - meanMiddle))) /
    sum(places.map((place) => (place - meanPlace) ** 2));
  return {
    start: meanMiddle + (first - meanPlace - 0.5) * pitch,
    pitch,
    count: Math.max(...kept) - first + 1,
  };
}

/** The axis with a further strip of cells at one end, if the lines across it run on that far. */
function extended(axis: Axis, other: Axis, isEdge: Patchwork['isEdge'], limit: number): Axis | undefined {
  const { start, pitch, count } = axis;
  const reach = Math.ceil(0.1 * pitch);
  const isRuled = (from: number, line: number): boolean =>
    [0.2, 0.35, 0.5, 0.65, 0.8].every((along) =>
      range(-reach - 1, reach + 1).some((aside) =>
        isEdge(from + along * pitch, other.start + line * other.pitch + aside),
      ),
    );
  const from = [start - pitch, start + count * pitch].find(
    (place) =>
      place > -0.2 * pitch &&
      place + 0.8 * pitch < limit &&
      range(1, other.count).filter((line) => isRuled(place, line)).length > 0.65 * (other.count - 1),
  );
  return from === undefined || count >= MAX_SIZE
    ? undefined
    : { start: Math.min(start, from), pitch, count: count + 1 };
}

/** Large marks break tiles up, so the tiles found may be only a part of the board. */
function gridsAround(work: Patchwork, across: Axis, down: Axis): Grid[] {
  const wider = (): Axis | undefined => extended(across, down, work.isEdge, work.width);
  const taller = (): Axis | undefined => extended(down, across, (y, x) => work.isEdge(x, y), work.height);
  let largest: Grid[] = [];
  for (;;) {
    const size = across.count;
    if (size === down.count && size >= MIN_SIZE && size <= MAX_SIZE) {
      largest = [
        { left: across.start, top: down.start, width: size * across.pitch, height: size * down.pitch, size },
      ];
    }
    const nextAcross = across.count <= down.count ? wider() : undefined;
    const nextDown = nextAcross || across.count < down.count ? undefined : taller();
    if (!nextAcross && !nextDown) return largest;
    [across, down] = [nextAcross ?? across, nextDown ?? down];
  }
}

/** Boards whose lines part every cell from the next. */
export function gridsOfTiles(work: Patchwork): Grid[] {
  return tilingsIn(work).flatMap((tiles) => {
    if (tiles.length < MIN_TILES || tiles.length > 2 * MAX_SIZE ** 2) return [];
    const middles = tiles.map(({ patch }) => middleOf(patch));
    const across = fitAxis(
      tiles.map(({ column }) => column),
      middles.map(([x]) => x),
    );
    const down = fitAxis(
      tiles.map(({ row }) => row),
      middles.map(([, y]) => y),
    );
    return isNear(across.pitch, down.pitch, 1.35) && across.pitch >= MIN_PITCH
      ? gridsAround(work, across, down)
      : [];
  });
}
