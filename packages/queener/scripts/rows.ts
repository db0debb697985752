import { formatBoard, type Board } from '../src/rules/board.ts';
import { legible } from '../src/rules/credits.ts';
import type { GeneratedBoard } from '../src/rules/generator/generate.ts';
import { neighboursOf } from '../src/rules/geometry.ts';
import { gapBetween } from '../src/ui/board/palette.ts';

/** In steps of sRGB, to every eye: between neighbours, and between any two regions. */
const NEIGHBOURS_GAP = 31;
const ANY_GAP = 5;

const STEPS = [...Array(41).keys()].map((step) => 4 * Math.ceil(step / 2) * (step % 2 ? -1 : 1));

function shaded(base: string, step: number): string {
  const channels = [1, 3, 5].map((at) => parseInt(base.slice(at, at + 2), 16));
  const top = Math.max(...channels);
  // Darkening spares the strongest channel, so that a shade grows richer and not greyer.
  const moved = channels.map((value) =>
    Math.max(
      0,
      Math.min(
        255,
        Math.round(value + step * (step < 0 && value === top && Math.min(...channels) < top ? 0.6 : 1)),
      ),
    ),
  );
  return legible(`#${moved.map((value) => value.toString(16).padStart(2, '0')).join('')}`);
}

/** For each region, the largest first, the nearest shade to its ink that sets it apart from those before. */
export function shadesFor({ size, regions }: Board, inks: readonly string[]): string[] {
  const cellsOf = (region: number): number[] =>
    [...regions.keys()].filter((cell) => regions[cell] === region);
  const shades: string[] = [];
  for (const region of [...inks.keys()].sort((a, b) => cellsOf(b).length - cellsOf(a).length)) {
    const beside = new Set(
      cellsOf(region).flatMap((cell) => neighboursOf(size, cell).map((next) => regions[next])),
    );
    const shade = STEPS.map((step) => shaded(inks[region], step)).find((colour) =>
      shades.every((other, at) => gapBetween(colour, other) > (beside.has(at) ? NEIGHBOURS_GAP : ANY_GAP)),
    );
    if (!shade) throw new Error('No shade sets a region apart from its neighbours.');
    shades[region] = shade;
  }
  return shades;
}

/** A level as `src/content` lists it. Its name goes in `src/words/levels.ts`. */
export function rowFor(
  name: string,
  { board, difficulty, solution }: GeneratedBoard,
  colours?: string,
): string {
  const id = name.toLowerCase().replaceAll(' ', '-');
  return `  ['${id}', '${difficulty}', '${formatBoard(board)}', [${solution.join(', ')}]${colours ? `, '${colours}'` : ''}],`;
}
