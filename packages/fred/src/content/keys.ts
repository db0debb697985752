import { sideOf, type Level } from '../rules/index.ts';

const ROWS = ['1234', 'QWER', 'ASDF', 'ZXCV'];

/** The block of keys that mirrors a level's pads, in reading order, as `KeyboardEvent.code`. */
export function padCodes(level: Level): string[] {
  const side = sideOf(level);
  const rows = side === ROWS.length ? ROWS : ROWS.slice(1, 1 + side);
  return rows.flatMap((row) =>
    Array.from(row.slice(0, side), (key) => `${row === ROWS[0] ? 'Digit' : 'Key'}${key}`),
  );
}
