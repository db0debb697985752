/** Red, green, blue and opacity, a byte each, in reading order: what a canvas gives. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export type Colour = readonly [red: number, green: number, blue: number];

export function colourAt({ width, data }: Pixels, x: number, y: number): Colour {
  const at = 4 * (y * width + x);
  return [data[at], data[at + 1], data[at + 2]];
}

export const distance = (a: Colour, b: Colour): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);

export const lightness = ([red, green, blue]: Colour): number => 0.299 * red + 0.587 * green + 0.114 * blue;

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const median = (values: readonly number[]): number =>
  Float64Array.from(values).sort()[values.length >> 1] ?? 0;

export function medianColour(colours: readonly Colour[]): Colour {
  const channel = (at: number): number => median(colours.map((colour) => colour[at]));
  return [channel(0), channel(1), channel(2)];
}

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, step) => from + step);

/**
 * A part of the picture at another size. Each new pixel is the mean of the area that it covers, so a thin
 * line keeps its weight. What was transparent becomes white, and what lies off the picture transparent.
 */
export function resample(source: Pixels, box: Box, width: number, height: number): Pixels {
  const data = new Uint8ClampedArray(4 * width * height);
  const [stepX, stepY] = [box.width / width, box.height / height];
  const from = source.data;
  for (let y = 0; y < height; y++) {
    const top = Math.max(0, box.top + y * stepY);
    const bottom = Math.min(source.height, box.top + (y + 1) * stepY);
    for (let x = 0; x < width; x++) {
      const left = Math.max(0, box.left + x * stepX);
      const right = Math.min(source.width, box.left + (x + 1) * stepX);
      if (right <= left || bottom <= top) continue;
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = top | 0; row < bottom; row++) {
        const tall = Math.min(row + 1, bottom) - Math.max(row, top);
        for (let column = left | 0; column < right; column++) {
          const at = 4 * (row * source.width + column);
          const weight = tall * (Math.min(column + 1, right) - Math.max(column, left)) * from[at + 3];
          red += weight * (255 - from[at]);
          green += weight * (255 - from[at + 1]);
          blue += weight * (255 - from[at + 2]);
        }
      }
      const whole = 255 * (right - left) * (bottom - top);
      const at = 4 * (y * width + x);
      data[at] = 255 - red / whole;
      data[at + 1] = 255 - green / whole;
      data[at + 2] = 255 - blue / whole;
      data[at + 3] = 255;
    }
  }
  return { width, height, data };
}
