import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import type { Board, Cell } from '../board.ts';
import type { Colour, Pixels } from '../picture/pixels.ts';

/** Lengths are in pixels, but for the marks', which are their reach in cells. */
type Length = 'cell' | 'thin' | 'heavy' | 'left' | 'top' | 'width' | 'height' | 'queenSize' | 'crossSize';

interface Look extends Partial<Record<Length, number> & Record<'ink' | 'page' | 'markInk', Colour>> {
  palette?: Colour[];
  /** Cells that have another colour than their region's. */
  tints?: Record<Cell, Colour>;
  queens?: Cell[];
  crosses?: Cell[];
}

const PASTELS =
  'c4a7e7 ffcf9e 9cc2ff b8e0a6 e0e0e0 ff8468 e8f28f bcb4a2 e3a4c4 a6d4da 66eede d9b84a 7fb069 8f8fd9 f7d6e0 5fa8d3 c97b84 fff3c4 9aa5b1 d98e48';

export const PALETTE = PASTELS.split(' ').map((hex): Colour => {
  const [red, green, blue] = Buffer.from(hex, 'hex');
  return [red, green, blue];
});

/** Whether a point is inked, where the mark runs from -1 to 1. */
const isCross = (x: number, y: number) => Math.abs(x) < 1 && Math.abs(Math.abs(x) - Math.abs(y)) < 0.22;
const isCrown = (x: number, y: number) =>
  Math.abs(x) < 1 && y < 0.8 && y > -0.8 + 0.9 * Math.abs(Math.sin(Math.PI * x));

/** A screenshot of a board, with a button and lines of something like text about it. */
export function drawBoard({ size, regions }: Board, look: Look = {}): Pixels {
  const { cell = 36, thin = 1, heavy = 3, left = 21, top = 47, palette = PALETTE } = look;
  const { ink = [20, 20, 20], page = [250, 250, 250], markInk = [20, 20, 20], tints = {} } = look;
  const { queens = [], crosses = [], queenSize = 0.28, crossSize = 0.12 } = look;
  const { width = Math.ceil(size * cell + 2 * left), height = Math.ceil(size * cell + 2 * top) } = look;
  const regionAt = (row: number, column: number) =>
    column >= 0 && column < size ? regions[row * size + column] : undefined;

  function colourAt(x: number, y: number): Colour {
    const [across, down] = [(x - left) / cell, (y - top) / cell];
    const [column, row] = [Math.floor(across), Math.floor(down)];
    const [dx, dy] = [across - column - 0.5, down - row - 0.5];
    const own = regionAt(row, column);
    const isLine = (offset: number, other?: number) =>
      (own ?? other) !== undefined && (0.5 - Math.abs(offset)) * cell < (own === other ? thin : heavy) / 2;
    if (
      isLine(dx, regionAt(row, column + Math.sign(dx))) ||
      isLine(dy, regionAt(row + Math.sign(dy), column))
    ) {
      return ink;
    }
    if (own === undefined) {
      if (y > top - 34 && y < top - 10 && x > left && x < left + 80) return [60, 110, 190];
      return down > size + 0.5 && y % 22 < 9 && (x * x) % 11 < 4 ? [128, 128, 128] : page;
    }
    const at = row * size + column;
    if (isCrown(dx / queenSize, dy / queenSize) && queens.includes(at)) return markInk;
    if (isCross(dx / crossSize, dy / crossSize) && crosses.includes(at)) return markInk;
    return tints[at] ?? palette[own];
  }

  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [a, b] = [colourAt(x + 0.25, y + 0.25), colourAt(x + 0.75, y + 0.75)];
      for (let channel = 0; channel < 3; channel++)
        data[4 * (y * width + x) + channel] = (a[channel] + b[channel]) / 2;
    }
  }
  return { width, height, data };
}

export function blurred(picture: Pixels, passes: number): Pixels {
  let { data } = picture;
  for (let pass = 0; pass < 2 * passes; pass++) {
    const [from, step] = [data, pass % 2 ? 4 : 4 * picture.width];
    data = from.slice();
    for (let at = step; at < from.length - step; at++)
      data[at] = (from[at - step] + from[at] + from[at + step]) / 3;
  }
  return { ...picture, data };
}

export const asJpeg = (picture: Pixels, quality: number) => jpeg.encode(picture, quality).data;

export const asPng = ({ width, height, data }: Pixels) =>
  PNG.sync.write(Object.assign(new PNG(), { width, height, data: Buffer.from(data) }));
