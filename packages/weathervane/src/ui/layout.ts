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
