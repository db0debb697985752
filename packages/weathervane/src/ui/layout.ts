/** A roof's box in drawing units, and the centre of its dial. */
export const ROOF = { width: 100, height: 160, dialX: 50, dialY: 42, dialRadius: 29 };

/** The number of vanes to a row that draws them largest on a stage of this width to height. */
export function bestColumns(count: number, aspect: number): number {
  const scale = (columns: number): number =>
    Math.min(aspect / (columns * ROOF.width), 1 / (Math.ceil(count / columns) * ROOF.height));
  let best = count;
  for (let rows = 2; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    // A single street reads best, so another row has to earn its place.
    if (scale(columns) > scale(best) * 1.1) best = columns;
  }
  return best;
}

/** Where a vane's dial is in the whole village. A short last row is centred. */
export function dialCentre(index: number, columns: number, count: number): { x: number; y: number } {
  const row = Math.floor(index / columns);
  const indent = Math.max(0, (row + 1) * columns - count) / 2;
  return { x: ((index % columns) + indent) * ROOF.width + ROOF.dialX, y: row * ROOF.height + ROOF.dialY };
}
