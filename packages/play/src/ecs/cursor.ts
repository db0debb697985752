import { createActions, trait } from 'koota';
import { put } from './traits.ts';

/** Cells are numbered in reading order. With `flows`, left and right run on from row to row like text. */
export const GridShape = trait((): { columns: number; count: number; flows?: boolean } => ({
  columns: 1,
  count: 0,
}));

export const Cursor = trait(() => ({ index: 0 }));

/** Each returns false, and leaves the cursor where it is, when the cell is off the board. */
export const cursorActions = createActions((world) => {
  const shape = () => world.get(GridShape) ?? GridShape.schema();
  const cursor = (): number => world.get(Cursor)?.index ?? 0;

  function setCursor(index: number): boolean {
    if (!Number.isInteger(index) || index < 0 || index >= shape().count) return false;
    put(world, Cursor, { index });
    return true;
  }

  return {
    cursor,
    setCursor,
    shapeGrid(columns: number, count: number, flows = false): void {
      put(world, GridShape, { columns, count, flows });
      put(world, Cursor, { index: cursor() < count ? cursor() : 0 });
    },
    moveCursor(right: number, down: number): boolean {
      const { columns, count, flows } = shape();
      const column = (cursor() % columns) + right;
      if (!flows && (column < 0 || column >= columns)) return false;
      const index = cursor() + right + down * columns;
      const isOverShortLastRow = down > 0 && index >= count && index < Math.ceil(count / columns) * columns;
      return setCursor(isOverShortLastRow ? count - 1 : index);
    },
    jumpCursor(end: 'start' | 'end', within: 'row' | 'board'): boolean {
      const { columns, count, flows } = shape();
      const length = within === 'board' || flows ? count : columns;
      const first = cursor() - (cursor() % length);
      return setCursor(end === 'start' ? first : Math.min(first + length, count) - 1);
    },
  };
});
