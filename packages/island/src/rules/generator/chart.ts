import type { Random } from '@parlour/play';
import type { Island } from '../content.ts';
import { distancesTo, isBeside, pointOf, UNREACHABLE, waysOf, type Distances } from '../terrain.ts';

/** A number for each point of an island, whose middle is 0,0 and whose edges are at -1 and 1. */
export type Field = (along: number, across: number) => number;

/** Smooth noise from -1 to 1, with `knots` bumps to a side. */
export function noise(random: Random, knots: number): Field {
  const side = knots * 2 + 2;
  const heights = Array.from({ length: side * side }, () => random.next() * 2 - 1);
  const mix = (a: number, b: number, share: number): number => a + (b - a) * share * share * (3 - 2 * share);
  return (along, across) => {
    const [x, y] = [along, across].map((at) => ((at + 2) / 2) * knots);
    const corner = Math.floor(y) * side + Math.floor(x);
    const row = (first: number): number => mix(heights[first], heights[first + 1], x % 1);
    return mix(row(corner), row(corner + side), y % 1);
  };
}

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** A map being drawn, turned to a random bearing so that a feature need not know which way it lies. */
export class Chart {
  readonly size: number;
  readonly signs: string[];
  private readonly points: [along: number, across: number][];

  constructor(size: number, random: Random) {
    const [east, south] = [random.next() - 0.5, random.next() - 0.5 || 1];
    const [cos, sin] = [east, south].map((part) => part / lengthOf(east, south));
    this.size = size;
    this.signs = Array<string>(size * size).fill('~');
    this.points = this.signs.map((_, cell) => {
      const [x, y] = [cell % size, Math.floor(cell / size)].map((at) => (2 * at + 1) / size - 1);
      return [x * cos + y * sin, y * cos - x * sin];
    });
  }

  get island(): Island {
    const { size, signs } = this;
    const terrain = Array.from({ length: size }, (_, y) => signs.slice(y * size, (y + 1) * size).join(''));
    return { width: size, height: size, terrain };
  }

  cellsOf(sign: string): number[] {
    return [...this.signs.keys()].filter((cell) => this.signs[cell] === sign);
  }

  /** The ground that lies beside a terrain. */
  edgeOf(terrain: 'water' | 'forest'): number[] {
    const { island } = this;
    return this.cellsOf('.').filter((cell) => {
      const { x, y } = pointOf(island, cell);
      return isBeside(island, x, y, terrain);
    });
  }

  where(field: Field, cells = this.cellsOf('.')): number[] {
    return cells.filter((cell) => field(...this.points[cell]) > 0);
  }

  highest(count: number, field: Field, cells = this.cellsOf('.')): number[] {
    const heights = this.points.map((point) => field(...point));
    return cells.toSorted((a, b) => heights[b] - heights[a]).slice(0, Math.round(count));
  }

  paint(sign: string, cells: number[]): void {
    for (const cell of cells) this.signs[cell] = sign;
  }

  walksFrom(cells: number[]): Distances {
    return distancesTo(waysOf(this.island), () => false, cells);
  }

  /** The stretches of ground between which a carrier cannot walk, largest first. */
  isles(): number[][] {
    const isles: number[][] = [];
    for (let left = this.cellsOf('.'); left.length > 0;) {
      const walks = this.walksFrom([left[0]]);
      isles.push(left.filter((cell) => walks[cell] < UNREACHABLE));
      left = left.filter((cell) => walks[cell] === UNREACHABLE);
    }
    return isles.sort((a, b) => b.length - a.length);
  }
}
