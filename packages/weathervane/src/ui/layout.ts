/** A roof's box in drawing units, and the centre of its dial. */
export const ROOF = { width: 100, height: 160, dialX: 50, dialY: 42, dialRadius: 29 };

/** The height of a roof's box where there are three streets or more. */
export const SQUAT_HEIGHT = 120;

export interface Point {
  x: number;
  y: number;
}

/** The column of a vane's cell. A short last row is centred, so it may be half-way between two. */
export function columnOf(vane: number, columns: number, count: number): number {
  const row = Math.floor(vane / columns);
  return (vane % columns) + Math.max(0, (row + 1) * columns - count) / 2;
}

/** A stretch of one lane that a shaft needs to itself. */
export interface Span {
  from: number;
  to: number;
}

/** The first track, counting from 0, on which a span meets no other. */
export function freeTrack(tracks: Span[][], { from, to }: Span): number {
  const free = tracks.findIndex((taken) => taken.every((other) => other.to < from || other.from > to));
  return free < 0 ? tracks.length : free;
}

function fill<Item extends Span>(spans: Item[]): Item[][] {
  const tracks: Item[][] = [];
  for (const span of spans) (tracks[freeTrack(tracks, span)] ??= []).push(span);
  return tracks;
}

/** Shares a lane among spans. From left to right takes the fewest tracks; shortest first crosses least. */
export function shareLane<Item extends Span>(spans: Item[]): Item[][] {
  const fewest = fill(spans.toSorted((a, b) => a.from - b.from));
  const nested = fill(spans.toSorted((a, b) => a.to - a.from - (b.to - b.from)));
  return nested.length <= fewest.length ? nested : fewest;
}
