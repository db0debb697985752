// Lamps: put out a row of lamps, where pressing one also switches its neighbours. A board is its 1s and 0s.
import {
  accept,
  boardIn,
  createRandom,
  InputError,
  inputError,
  isCounts,
  refuse,
  standingMoves,
  type Check,
  type Help,
  type Make,
  type Options,
  type Play,
  type Puzzle,
  type Rules,
} from '@parlour/play';

export type Fault =
  | { code: 'not-a-row' | 'malformed-solution' | 'over' }
  | { code: 'still-lit'; count: number };
export type Answer = { board: string; presses: number[] | null };

const fault = (fact: Fault): InputError => new InputError(fact);

export const litIn = (row: string): number => row.replaceAll('0', '').length;

const press = (row: string, lamp: number): string =>
  Array.from(row, (sign, at) => (Math.abs(at - lamp) < 2 ? 1 - Number(sign) : sign)).join('');

function readRow(text: string): string {
  if (!/^[01]{3,12}$/.test(text.trim())) throw fault({ code: 'not-a-row' });
  return text.trim();
}

/** Once the first lamp is pressed or left, each lamp still lit can be put out only by the next. */
export function solve(row: string): number[] | null {
  for (const presses of [[], [0]]) {
    for (let lamp = 1; lamp < row.length; lamp++)
      if (presses.reduce(press, row)[lamp - 1] === '1') presses.push(lamp);
    if (litIn(presses.reduce(press, row)) === 0) return presses;
  }
  return null;
}

export const id = 'lamps';

export const puzzle: Puzzle<string> = { fields: ['board'], write: (board) => ({ board }), first: '111' };

export const options: Options<string> = {
  sizes: [3, 12],
  difficulties: ['easy', 'hard'],
  usual: { size: 6, difficulty: 'easy' },
  like: (row) => ({ size: row.length, difficulty: 'easy' }),
};

export const make: Make<string> = {
  read: (query) => readRow(boardIn(query)),
  generate({ size, difficulty, seed }) {
    const lamps = createRandom(seed).shuffled([...Array(size).keys()]);
    return lamps.slice(0, difficulty === 'hard' ? 2 : 1).reduce(press, '0'.repeat(size));
  },
};

export const play: Play<string, string, number, object> & Rules<string, string, number, Fault> = {
  start: (row) => row,
  apply: (row, lamp) => (litIn(row) === 0 ? refuse(row, { code: 'over' }) : accept(press(row, lamp))),
  freshLedger: () => ({}),
  status: (row) => (litIn(row) === 0 ? 'won' : 'playing'),
  result: (row, { played }) => (litIn(row) === 0 ? { score: played, assisted: false } : undefined),
  progress: (row) => [row.length - litIn(row), row.length],
  prove: (round) => ({ solution: standingMoves(round), score: round.played, assisted: false }),
};

const answer = (board: string): Answer => ({ board, presses: solve(board) });

export const help: Help<string, Answer> = { solve: (text) => answer(readRow(text)), answer };

export const check: Check = {
  puzzle({ board }) {
    if (!solve(readRow(board))?.length) throw inputError({ code: 'unwinnable' });
    return { board: readRow(board) };
  },
  solution({ board }, presses) {
    if (!isCounts(presses)) throw fault({ code: 'malformed-solution' });
    const count = litIn(presses.reduce(press, board));
    if (count > 0) throw fault({ code: 'still-lit', count });
    return presses.length;
  },
};
