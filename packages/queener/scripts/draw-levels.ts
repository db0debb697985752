/**
 * Prints rows for `src/content/pictures.ts`: `pnpm exec tsx scripts/draw-levels.ts [NAME…]`.
 * Each drawing is cut into regions and made unique, with no cell leaving its own colour.
 */
import { createRandom, type Random } from '@parlour/play';
import { analyse } from '../src/rules/analyse.ts';
import { boardFromRows, rowsOf, type Board, type Cell } from '../src/rules/board.ts';
import { makeUnique } from '../src/rules/design/repair.ts';
import { listSolutions } from '../src/rules/design/rivals.ts';
import { scatterQueens } from '../src/rules/generator/generate.ts';
import { floodFrom, neighboursOf, queenCells } from '../src/rules/geometry.ts';
import { DIFFICULTIES } from '../src/rules/offered.ts';
import { INKS, DRAWINGS, type Drawing } from './drawings.ts';
import { rowFor, shadesFor } from './rows.ts';

const CUTS = 8;

/** For each cut that is repaired, this many are made, and the tidiest of the tightest are chosen. */
const CUTS_TO_CHOOSE_FROM = 40;

/** Queens with at least one in every patch of one ink. */
function queensFor(size: number, patches: readonly number[], random: Random): Cell[] {
  const wanted = new Set(patches).size;
  for (let tries = 0; tries < 50_000; tries++) {
    const queens = queenCells({ size }, scatterQueens(size, random));
    if (new Set(queens.map((queen) => patches[queen])).size === wanted) return queens;
  }
  throw new Error(`Its ${wanted} patches cannot each have a queen.`);
}

/** Regions spread from the queens within their patches, some far faster than others. */
function cut(size: number, patches: readonly number[], random: Random): Board {
  const queens = queensFor(size, patches, random);
  const regions = patches.map((_, cell) => queens.indexOf(cell));
  const paces = queens.map(() => 0.03 + random.next() ** 4);
  const fronts = queens.map((queen) => [queen]);
  while (regions.includes(-1)) {
    for (const [region, front] of fronts.entries()) {
      if (front.length > 1 && random.next() > paces[region]) continue;
      const cell = front
        .flatMap((own) => random.shuffled(neighboursOf(size, own)))
        .find((next) => regions[next] < 0 && patches[next] === patches[front[0]]);
      if (cell === undefined) continue;
      regions[cell] = region;
      front.push(cell);
    }
  }
  return { size, regions };
}

function cutsOf(name: string, size: number, inks: string): Board[] {
  const random = createRandom(name);
  const patches = [...inks].map((ink, cell) =>
    Math.min(...floodFrom(size, cell, (_, to) => inks[to] === ink)),
  );
  return Array.from({ length: CUTS * CUTS_TO_CHOOSE_FROM }, () => cut(size, patches, random))
    .map((board) => {
      const { length } = listSolutions(board, 200, { nodes: 0 }).solutions;
      return { board, cost: clutterOf(board, inks) + 4 * Math.log2(length || 200) };
    })
    .sort((a, b) => a.cost - b.cost)
    .slice(0, CUTS)
    .map(({ board }) => board);
}

/** Lower is better: borders that the drawing does not have clutter it, and regions of one cell give the game away. */
function clutterOf({ size, regions }: Board, inks: string): number {
  const seams = regions.flatMap((own, cell) =>
    neighboursOf(size, cell).filter(
      (next) => next > cell && regions[next] !== own && inks[next] === inks[cell],
    ),
  );
  return seams.length + 6 * regions.filter((own) => regions.indexOf(own) === regions.lastIndexOf(own)).length;
}

function drawLevel([name, wanted, drawing]: Drawing): string {
  const [size, inks] = [drawing.indexOf(' '), drawing.replaceAll(' ', '')];
  const candidates = cutsOf(name, size, inks).flatMap(({ regions }, seed) => {
    const changes = makeUnique(
      { size, regions },
      (region, cell) => inks[regions.indexOf(region)] === inks[cell],
      seed,
    );
    if (!changes) return [];
    const repaired = changes.reduce((all, { cell, region }) => all.with(cell, region), regions);
    const board = boardFromRows(rowsOf({ size, regions: repaired }));
    const { difficulty, solutions } = analyse(board);
    if (!difficulty) return [];
    const miss = Math.abs(DIFFICULTIES.indexOf(difficulty) - DIFFICULTIES.indexOf(wanted));
    return { board, difficulty, solution: solutions[0], cost: clutterOf(board, inks) + size * miss };
  });
  const [best] = candidates.sort((a, b) => a.cost - b.cost);
  if (!best) throw new Error('No cut of it could be made unique.');
  const { board } = best;
  const bases = Array.from({ length: size }, (_, region) => INKS[inks[board.regions.indexOf(region)]]);
  return rowFor(name, best, shadesFor(board, bases).join(''));
}

const names = process.argv.slice(2);
for (const picture of DRAWINGS.filter(([name]) => names.length === 0 || names.includes(name))) {
  try {
    console.log(drawLevel(picture));
  } catch (error) {
    console.error(`${picture[0]}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
