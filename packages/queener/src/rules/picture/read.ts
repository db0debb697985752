import { fault } from '../faults.ts';
import { isSame, overlap, scaled, SIDE, viewOf, type Grid } from './view.ts';
import { gridsInOutlines, showsItsSize } from './outlines.ts';
import { patchworkOf } from './patches.ts';
import { resample, type Pixels } from './pixels.ts';
import { readView, type PictureReading } from './reading.ts';
import { gridsOfTiles } from './tiles.ts';

interface Sighting extends PictureReading {
  grid: Grid;
}

/** The search for a grid runs on a copy of about this many pixels. */
const SEARCH_PIXELS = 750_000;

/** Most pictures yield to the first look. The others suit noise, faint lines, blur and a small board. */
const LOOKS = [
  { zoom: 1, contrast: 10 },
  { zoom: 1, contrast: 24 },
  { zoom: 1, contrast: 4 },
  { zoom: 0.5, contrast: 7 },
  { zoom: 2, contrast: 14 },
];

const isSure = ({ doubts }: Sighting): boolean => doubts.length === 0;

/** The best sighting of each board in the picture, less thumbnails: the largest first. */
function boardsAmong(sightings: readonly Sighting[]): Sighting[] {
  const widest = Math.max(...sightings.map(({ grid }) => grid.width));
  const ranked = sightings
    .filter(({ grid }) => grid.width > 0.7 * widest)
    .sort((a, b) => a.doubts.length - b.doubts.length || b.grid.size - a.grid.size);
  return ranked.filter(({ grid }, at) => !ranked.slice(0, at).some((better) => overlap(better.grid, grid)));
}

/**
 * Finds the board in a screenshot, with any queens and crosses on it, or throws an `InputError`.
 * A board with `doubts` must not be used until someone has checked them.
 */
export function readPicture(picture: Pixels): PictureReading {
  const whole = { left: 0, top: 0, width: picture.width, height: picture.height };
  const usual = Math.ceil(Math.sqrt((whole.width * whole.height) / SEARCH_PIXELS));
  const copies = new Map<number, Pixels>();
  const sightings: Sighting[] = [];
  const tried: Grid[] = [];
  const isSettled = (): boolean => boardsAmong(sightings).some(isSure);

  for (const { zoom, contrast } of LOOKS) {
    const shrink = Math.ceil(usual / zoom);
    const [width, height] = [Math.ceil(whole.width / shrink), Math.ceil(whole.height / shrink)];
    const copy = copies.get(shrink) ?? resample(picture, whole, width, height);
    copies.set(shrink, copy);
    const work = patchworkOf(copy, contrast);
    for (const find of [gridsOfTiles, gridsInOutlines]) {
      if (isSettled()) break;
      for (const inCopy of find(work)) {
        const grid = scaled(inCopy, whole.width / width, whole.height / height);
        if (tried.some((other) => isSame(other, grid))) continue;
        tried.push(grid);
        const isCopyEnough = inCopy.width >= 2 * SIDE * grid.size;
        const reading = readView(isCopyEnough ? viewOf(copy, inCopy) : viewOf(picture, grid));
        if (reading && (find === gridsOfTiles || showsItsSize(reading.board)))
          sightings.push({ ...reading, grid });
      }
    }
    if (isSettled()) break;
  }

  const boards = boardsAmong(sightings);
  if (boards.length === 0) throw fault({ code: 'picture-blank' });
  if (new Set(boards.map(({ board }) => board.regions.join())).size > 1)
    throw fault({ code: 'picture-crowded' });
  const { board, doubts, queens, crosses } = boards[0];
  return { board, doubts, queens, crosses };
}
