import { sideOf, type Level } from '../rules/index.ts';

interface PadLook {
  /** The plastic. Black ink shows on every one. */
  colour: string;
  /** What a lamp shows: purer than the plastic, since lamps wash colours out. */
  lamp: readonly [number, number, number];
  /** The symbol's outline, in a square 24 units wide. */
  path: string;
  /** Semitones above the A below middle C. */
  note: number;
}

/**
 * A level uses the first 4, 9 or 16. The first four are a major chord and the first nine a
 * pentatonic scale, so that any sequence is something of a tune.
 */
// prettier-ignore
export const PADS: readonly PadLook[] = [
  { colour: '#f2483f', lamp: [255, 0, 0], note: 3, path: 'M12 21 3.6 12.5a5.2 5.2 0 0 1 8.4-6 5.2 5.2 0 0 1 8.4 6z' },
  { colour: '#25b865', lamp: [0, 255, 0], note: 7, path: 'M12 3l10 17H2z' },
  { colour: '#3b86f7', lamp: [0, 0, 255], note: 10, path: 'M4 4h16v16H4z' },
  { colour: '#ffd024', lamp: [255, 210, 0], note: 15, path: 'M12 2l3 6.8 7.4.7-5.6 5 1.7 7.2L12 18l-6.5 3.7 1.7-7.2-5.6-5L9 8.8z' },
  { colour: '#ff8a1f', lamp: [255, 90, 0], note: 5, path: 'M3 12a9 9 0 1 1 18 0 9 9 0 1 1-18 0' },
  { colour: '#a262f0', lamp: [130, 0, 255], note: 12, path: 'M11 2.5A9.6 9.6 0 1 0 21.5 14 8 8 0 0 1 11 2.5' },
  { colour: '#ff94c6', lamp: [255, 70, 150], note: 17, path: 'M12 1.5 21 12l-9 10.5L3 12z' },
  { colour: '#35d6e8', lamp: [0, 255, 255], note: 19, path: 'M12 2l6 9.5a7 7 0 1 1-12 0z' },
  { colour: '#f3efe6', lamp: [255, 255, 255], note: 22, path: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z' },
  { colour: '#aee82e', lamp: [140, 255, 0], note: 14, path: 'M14 1.5 4 14h6.5L10 22.5 20 10h-6.5z' },
  { colour: '#b57a48', lamp: [130, 55, 10], note: -2, path: 'M12 2.5 22 12h-3v9h-5v-6h-4v6H5v-9H2z' },
  { colour: '#169c98', lamp: [0, 170, 120], note: 8, path: 'M1.5 12Q9 1.5 17 10l5-4v12l-5-4Q9 22.5 1.5 12' },
  { colour: '#e645cf', lamp: [255, 0, 255], note: 20, path: 'M2 6l5.5 5L12 3.5l4.5 7.5L22 6l-2 14H4z' },
  { colour: '#969ca8', lamp: [110, 110, 130], note: 0, path: 'M4.5 3h15l-6 9 6 9h-15l6-9z' },
  { colour: '#ffc4a0', lamp: [255, 150, 90], note: 24, path: 'M4 2.5h17l-4 5.5 4 5.5H7V22H4z' },
  { colour: '#c7bcff', lamp: [170, 140, 255], note: 27, path: 'M2 9h10V3l10 9-10 9v-6H2z' },
];

const ROWS = ['1234', 'QWER', 'ASDF', 'ZXCV'];

/** The block of keys that mirrors a level's pads, in reading order, as `KeyboardEvent.code`. */
export function padCodes(level: Level): string[] {
  const side = sideOf(level);
  const rows = side === ROWS.length ? ROWS : ROWS.slice(1, 1 + side);
  return rows.flatMap((row) =>
    Array.from(row.slice(0, side), (key) => `${row === ROWS[0] ? 'Digit' : 'Key'}${key}`),
  );
}
