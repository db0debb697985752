import type { Cell } from '../board.ts';
import { floodFrom, patchAt } from '../geometry.ts';
import { countColours, groupColours } from './colours.ts';
import type { Ground } from './grounds.ts';
import { distance, medianColour, range, type Colour } from './pixels.ts';
import { PLAINLY_DIFFERENT, type Line } from './walls.ts';

export interface Regions {
  /** A number for each cell. There may be too few different ones, but then there are doubts. */
  regions: number[];
  doubts: Cell[];
  /** Cells that the lines dispute, though their colours are clear. */
  disputes?: Cell[];
}

/** The cells on either side of a line that says plainly what the regions deny. */
function disputed(regions: readonly number[], lines: readonly Line[]): Cell[] {
  return lines
    .filter(({ a, b, weight }) => (regions[a] === regions[b] ? weight > 0.75 : weight < 0.25))
    .flatMap(({ a, b }) => [a, b]);
}

function piecesWithin(size: number, lines: readonly Line[]): Cell[][] {
  const open = new Set(
    lines.filter(({ weight }) => weight < 0.5).flatMap(({ a, b }) => [`${a} ${b}`, `${b} ${a}`]),
  );
  const pieces: Cell[][] = [];
  for (const cell of range(0, size * size)) {
    if (pieces.some((piece) => piece.includes(cell))) continue;
    pieces.push([...floodFrom(size, cell, (from, to) => open.has(`${from} ${to}`))]);
  }
  return pieces;
}

function byColours(size: number, colours: readonly Colour[], grounds: readonly Ground[]): Regions {
  const { groups, doubts } = groupColours(colours, size);
  // With a colour too few, one region hides in another: most likely as a piece apart, else anywhere in the largest.
  const cellsOf = (group: number): Cell[] => [...groups.keys()].filter((cell) => groups[cell] === group);
  const all = [...new Set(groups)].map(cellsOf).sort((a, b) => b.length - a.length);
  const apart = all
    .filter((cells) => patchAt({ size, regions: groups }, cells[0]).size < cells.length)
    .flat();
  const hiding = all.length === size ? [] : apart.length > 0 ? apart : all[0];
  const covered = [...grounds.keys()].filter((cell) => !grounds[cell].isPlain);
  return { regions: groups, doubts: [...doubts, ...hiding, ...covered] };
}

/** Heavy lines settle which cells go together, and colours only which pieces do. */
function byWalls(
  size: number,
  colours: readonly Colour[],
  lines: readonly Line[],
  pieces: Cell[][],
): Regions {
  const tints = pieces.map((piece) => medianColour(piece.map((cell) => colours[cell])));
  const { groups, doubts } =
    pieces.length > size ? groupColours(tints, size) : { groups: range(0, size), doubts: [] };
  const pieceOf = colours.map((_, cell) => pieces.findIndex((piece) => piece.includes(cell)));
  const regions = pieceOf.map((piece) => groups[piece]);

  // An odd cell is only highlighted if every region has a colour without it, and it has none of theirs.
  const isEachColoured = countColours(tints, PLAINLY_DIFFERENT / 3) === size;
  const isOdd = (cell: Cell): boolean => {
    const own = distance(colours[cell], tints[pieceOf[cell]]);
    const isAnothers = tints.some((tint) => distance(colours[cell], tint) < own / 3);
    return own > PLAINLY_DIFFERENT / 3 && (isAnothers || (!isEachColoured && own > PLAINLY_DIFFERENT / 2));
  };
  const isFaint = ({ a, b, weight }: Line): boolean =>
    regions[a] !== regions[b] && weight < 0.65 && distance(colours[a], colours[b]) < PLAINLY_DIFFERENT / 3;
  const hasTooFew = new Set(groups).size < size;
  return {
    regions,
    doubts: [
      ...doubts.flatMap((piece) => pieces[piece]),
      ...[...colours.keys()].filter((cell) => hasTooFew || isOdd(cell)),
      ...disputed(regions, lines),
      ...lines.filter(isFaint).flatMap(({ a, b }) => [a, b]),
    ],
  };
}

/** Undefined if the grid has nothing like one region for each row: a calendar, a chessboard, a keypad. */
export function regionsOf(
  size: number,
  grounds: readonly Ground[],
  lines?: readonly Line[],
): Regions | undefined {
  const colours = grounds.map(({ colour }) => colour);
  const pieces = lines ? piecesWithin(size, lines) : [];
  const isColoured =
    countColours(colours, 3) >= Math.max(3, size - 2) &&
    countColours(colours, PLAINLY_DIFFERENT / 2) > size / 2 &&
    countColours(colours, PLAINLY_DIFFERENT) <= 2 * size;
  if (grounds.filter(({ isPlain }) => isPlain).length < 0.7 * grounds.length) return undefined;
  if (!isColoured) return lines && pieces.length === size ? byWalls(size, colours, lines, pieces) : undefined;

  const coloured = byColours(size, colours, grounds);
  if (!lines) return coloured;
  const disputes = disputed(coloured.regions, lines);
  if (coloured.doubts.length === 0) return { ...coloured, disputes };
  const walled = pieces.length >= size && byWalls(size, colours, lines, pieces);
  const checked = { ...coloured, doubts: [...coloured.doubts, ...disputes] };
  return walled && walled.doubts.length <= checked.doubts.length ? walled : checked;
}
