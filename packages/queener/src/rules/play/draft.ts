import { accept, InputError, plural, refuse, type Puzzle } from '@parlour/play';
import {
  boardFromRows,
  checkSize,
  formatBoard,
  regionLetter,
  rowsOf,
  type Board,
  type Cell,
} from '../board.ts';
import { floodFrom } from '../geometry.ts';

export const UNPAINTED = -1;

/** A board in the making: cells may be `UNPAINTED`, regions missing, and numbers out of reading order. */
export type Draft = Board;

/** A draft as it was opened. */
export interface Sheet {
  name: string;
  /** Board text in capitals, with `.` for a cell not yet painted. */
  board: string;
}

/** One undo step. */
export interface Paint {
  region: number;
  cells: Cell[];
}

export const formatDraft = (draft: Draft): string =>
  rowsOf(draft)
    .map((row) => row.map((region) => (region === UNPAINTED ? '.' : regionLetter(region))).join(''))
    .join('-');

/** A finished draft's board text, lettered in reading order. */
export const boardTextOf = (draft: Draft): string => formatBoard(boardFromRows(rowsOf(draft)));

/** Null for any text that `formatDraft` could not have written. */
export function draftIn(text: string): Draft | null {
  if (!/^[A-T.]{4,20}(-[A-T.]{4,20}){3,19}$/.test(text)) return null;
  const rows = text.split('-');
  const size = rows.length;
  const regions = [...rows.join('')].map((sign) => (sign === '.' ? UNPAINTED : sign.charCodeAt(0) - 65));
  const isSound = rows.every((row) => row.length === size) && regions.every((region) => region < size);
  return isSound ? { size, regions } : null;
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

/** What keeps a draft from being a board, if anything. */
export function lackOf(draft: Draft): string | undefined {
  const unpainted = draft.regions.filter((region) => region === UNPAINTED).length;
  const unused = unusedRegions(draft).length;
  const lacks = [
    unpainted > 0 && `${plural(unpainted, 'cell')} to paint`,
    unused > 0 && `${plural(unused, 'region')} to add`,
  ];
  return lacks.filter(Boolean).join(', ') || undefined;
}

/** The cells joined to this one that are painted as it is. */
export const patchAround = ({ size, regions }: Draft, cell: Cell): Cell[] => [
  ...floodFrom(size, cell, (_, to) => regions[to] === regions[cell]),
];

export const painting: Puzzle<Sheet, Draft, Paint> = {
  start({ board }) {
    const draft = draftIn(board);
    if (!draft) throw new InputError('That is not a draft of a board.');
    return draft;
  },

  apply(draft, { region, cells }) {
    if (region < UNPAINTED || region >= draft.size) return refuse(draft, 'This board has no such region.');
    if (!cells.every((cell) => cell in draft.regions)) return refuse(draft, 'That is not on the board.');
    if (cells.every((cell) => draft.regions[cell] === region)) {
      return refuse(
        draft,
        `That is ${region === UNPAINTED ? 'unpainted' : `region ${regionLetter(region)}`} already.`,
      );
    }
    return accept({
      ...draft,
      regions: draft.regions.map((old, cell) => (cells.includes(cell) ? region : old)),
    });
  },
};
