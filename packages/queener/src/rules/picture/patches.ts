import type { Box, Pixels } from './pixels.ts';

/** A connected area that is all flat colour, or all edge. */
export interface Patch extends Box {
  isFlat: boolean;
  area: number;
}

export interface Patchwork {
  width: number;
  height: number;
  /** Leaves out those too small to be a cell. */
  patches: Patch[];
  patchAt(x: number, y: number): Patch | undefined;
  /** The picture's own border counts as one. */
  isEdge(x: number, y: number): boolean;
}

const MIN_SIDE = 4;

/** 1 for each pixel that differs by over `contrast`, in some channel, from the one right of it or below. */
function edgesOf({ width, height, data }: Pixels, contrast: number): Uint8Array {
  const differ = (a: number, b: number): boolean =>
    Math.abs(data[a] - data[b]) > contrast ||
    Math.abs(data[a + 1] - data[b + 1]) > contrast ||
    Math.abs(data[a + 2] - data[b + 2]) > contrast;
  const edges = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = 4 * (y * width + x);
      if ((x + 1 < width && differ(at, at + 4)) || (y + 1 < height && differ(at, at + 4 * width))) {
        edges[at / 4] = 1;
      }
    }
  }
  return edges;
}

export function patchworkOf(pixels: Pixels, contrast: number): Patchwork {
  const { width, height } = pixels;
  const edges = edgesOf(pixels, contrast);
  const labels = new Int32Array(edges.length);
  const queue = new Int32Array(edges.length);
  const patches = new Map<number, Patch>();
  let [label, kind, end] = [0, 0, 0];

  function reach(pixel: number): void {
    if (labels[pixel] !== 0 || edges[pixel] !== kind) return;
    labels[pixel] = label;
    queue[end++] = pixel;
  }

  for (let start = 0; start < edges.length; start++) {
    if (labels[start] !== 0) continue;
    label++;
    kind = edges[start];
    end = 0;
    reach(start);
    const top = Math.floor(start / width);
    let left = width;
    let right = 0;
    let bottom = 0;
    for (let next = 0; next < end; next++) {
      const pixel = queue[next];
      const x = pixel % width;
      const y = (pixel - x) / width;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
      if (x > 0) reach(pixel - 1);
      if (x + 1 < width) reach(pixel + 1);
      if (y > 0) reach(pixel - width);
      if (y + 1 < height) reach(pixel + width);
    }
    if (right - left >= MIN_SIDE && bottom - top >= MIN_SIDE) {
      const box = { left, top, width: right - left, height: bottom - top };
      patches.set(label, { ...box, area: end, isFlat: kind === 0 });
    }
  }

  return {
    width,
    height,
    patches: [...patches.values()],
    isEdge: (x, y) => x < 0 || x >= width || edges[Math.floor(y) * width + Math.floor(x)] !== 0,
    patchAt: (x, y) =>
      x >= 0 && x < width ? patches.get(labels[Math.floor(y) * width + Math.floor(x)]) : undefined,
  };
}
