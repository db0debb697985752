import { boardFromRows, checkSize, formatBoard, rowsOf, withStars, type Board, type Cell } from '../board.ts';
import type { Marks } from '../coach/advice.ts';

export const UNPAINTED = -1;

/** A board in the making: cells may be `UNPAINTED`, regions missing, and numbers out of reading order. */
export type Draft = Board;

/** A draft as it was opened, or as it is kept in My boards. */
export interface Sheet {
  name: string;
  /** Board text in capitals, with `.` for a cell not yet painted. */
  board: string;
  author?: string;
  /** By region letter. */
  colours?: string[];
  /** The cells that a repair may not change. */
  locked?: Cell[];
  /** The cells that a reader of pictures was unsure of. */
  doubts?: Cell[];
  /** The queens and crosses that were in that picture, which Play takes to the game. */
  marks?: Marks;
  /** The entry of My boards that it is, or came from. */
  id?: string;
  /** Tells apart drafts that were opened alike, such as blank ones. */
  take?: number;
}

/** A finished draft's board text, lettered in reading order. */
export const boardTextOf = (draft: Draft): string =>
  formatBoard(withStars(boardFromRows(rowsOf(draft)), draft.stars));

/** Null for any text that `formatBoard` could not have written. */
export function draftIn(text: string): Draft | null {
  const [, stars, cells] = /^(?:([23])\*)?([A-T.]{4,20}(?:-[A-T.]{4,20}){3,19})$/.exec(text) ?? [];
  if (!cells) return null;
  const rows = cells.split('-');
  const size = rows.length;
  const regions = [...rows.join('')].map((sign) => (sign === '.' ? UNPAINTED : sign.charCodeAt(0) - 65));
  const isSound = rows.every((row) => row.length === size) && regions.every((region) => region < size);
  return isSound ? withStars({ size, regions }, Number(stars ?? 1)) : null;
}

export function blankDraft(size: number): Draft {
  checkSize(size);
  return { size, regions: Array<number>(size * size).fill(UNPAINTED) };
}

/** Keeps the top left corner, less any region that the new size has no room for. */
export function resized(draft: Draft, size: number): Draft {
  const rows = rowsOf(draft);
  const regions = blankDraft(size).regions.map((blank, cell) => {
    const region = rows[Math.floor(cell / size)]?.[cell % size] ?? blank;
    return region < size ? region : blank;
  });
  return { size, regions };
}

export const unusedRegions = ({ size, regions }: Draft): number[] =>
  [...Array(size).keys()].filter((region) => !regions.includes(region));

/** Every region: the painted ones as they are first met in reading, and then the unused. */
export const readingOrder = (draft: Draft): number[] => [
  ...new Set(draft.regions.filter((region) => region !== UNPAINTED)),
  ...unusedRegions(draft),
];

/** What keeps a draft from being a board: cells to paint, and regions to add. */
export interface Lack {
  cells: number;
  regions: number;
}

export function lackOf(draft: Draft): Lack | undefined {
  const cells = draft.regions.filter((region) => region === UNPAINTED).length;
  const regions = unusedRegions(draft).length;
  return cells + regions > 0 ? { cells, regions } : undefined;
}
