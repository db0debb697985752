import { accept, refuse, type Outcome, type Rules } from '@parlour/play';
import { formatBoard, MAX_SIZE, MAX_STARS, MIN_SIZE, type Cell } from '../board.ts';
import { fault } from '../faults.ts';
import { cellAt, columnOf, rowOf } from '../geometry.ts';
import { draftIn, resized, UNPAINTED, type Draft, type Sheet } from '../play/draft.ts';

export interface Details {
  name: string;
  author: string;
  /** By region letter. Regions past its end have none chosen. */
  colours: string[];
}

/** A draft, with all that the designer has said of it. */
export interface Design extends Draft, Details {
  locked: Cell[];
  doubts: Cell[];
}

export interface Change {
  cell: Cell;
  region: number;
}

/** One undo step. */
export type Edit =
  | { region: number; cells: Cell[] }
  | { changes: Change[] }
  | { locks: boolean; cells: Cell[] }
  | { confirmed: Cell[] }
  | { size: number }
  | { stars: number }
  | { details: Details };

export type Refusal = 'no-region' | 'no-cell' | 'no-size' | 'unchanged';

const without = (cells: Cell[], gone: Cell[]): Cell[] => cells.filter((cell) => !gone.includes(cell));

function repaint(design: Design, changes: Change[]): Outcome<Design, Refusal> {
  if (changes.some(({ region }) => region < UNPAINTED || region >= design.size))
    return refuse(design, 'no-region');
  const regions = [...design.regions];
  for (const { cell, region } of changes) regions[cell] = region;
  const cells = changes.map(({ cell }) => cell);
  return accept({ ...design, regions, doubts: without(design.doubts, cells) });
}

function resize(design: Design, size: number): Outcome<Design, Refusal> {
  if (size < MIN_SIZE || size > MAX_SIZE) return refuse(design, 'no-size');
  const moved = (cells: Cell[]): Cell[] =>
    cells.flatMap((cell) => {
      const [row, column] = [rowOf(design.size, cell), columnOf(design.size, cell)];
      return row < size && column < size ? cellAt(size, row, column) : [];
    });
  const { locked, doubts } = design;
  return accept({ ...design, ...resized(design, size), locked: moved(locked), doubts: moved(doubts) });
}

function cellsOf(edit: Edit): Cell[] {
  if ('changes' in edit) return edit.changes.map(({ cell }) => cell);
  if ('confirmed' in edit) return edit.confirmed;
  return 'cells' in edit ? edit.cells : [];
}

function edited(design: Design, edit: Edit): Outcome<Design, Refusal> {
  const cells = cellsOf(edit);
  if (!cells.every((cell) => cell in design.regions)) return refuse(design, 'no-cell');
  if ('size' in edit) return resize(design, edit.size);
  if ('stars' in edit)
    return edit.stars > MAX_STARS
      ? refuse(design, 'no-size')
      : accept({ ...design, stars: edit.stars > 1 ? edit.stars : undefined });
  if ('details' in edit) return accept({ ...design, ...edit.details });
  if ('confirmed' in edit) return accept({ ...design, doubts: without(design.doubts, cells) });
  if ('changes' in edit) return repaint(design, edit.changes);
  if ('region' in edit) {
    const changes = cells.map((cell) => ({ cell, region: edit.region }));
    return repaint(design, changes);
  }
  const locked = edit.locks ? [...new Set([...design.locked, ...cells])] : without(design.locked, cells);
  return accept({ ...design, locked });
}

export const designing: Rules<Sheet, Design, Edit, Refusal> = {
  start({ board, name, author = '', colours = [], locked = [], doubts = [] }) {
    const draft = draftIn(board);
    if (!draft) throw fault({ code: 'not-a-draft' });
    return { ...draft, name, author, colours, locked, doubts };
  },

  apply(design, edit) {
    const outcome = edited(design, edit);
    const isIdle = outcome.ok && JSON.stringify(outcome.state) === JSON.stringify(design);
    return isIdle ? refuse(design, 'unchanged') : outcome;
  },
};

/** A sheet that opens as this design. Doubts belong to the draft that they were raised on. */
export function sheetOf(design: Design): Sheet {
  const { name, author, colours, locked } = design;
  return {
    name,
    board: formatBoard(design),
    ...(author && { author }),
    ...(colours.length > 0 && { colours }),
    ...(locked.length > 0 && { locked }),
  };
}
