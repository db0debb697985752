import { boardIn, createRandom, type Make, type Play, type Puzzle, type Rules } from '@parlour/play';
import {
  ALL_MODES,
  deal,
  LEVELS,
  padCount,
  readChallenge,
  referee,
  writeChallenge,
  type Game,
  type Move,
  type Refusal,
  type Setup,
  type Table,
} from './rules/index.ts';

export const id = 'fred';

/** A page deals it again, to its own players. */
const sampleAt = (table: Table): Setup => deal({ ...table, lives: 1, names: ['', ''] }, createRandom(id));

export const puzzle: Puzzle<Setup> = {
  fields: ['board'],
  write: (setup) => ({ board: writeChallenge(setup) }),
  first: sampleAt({ mode: 'classic', level: 'easy' }),
  levels: async () => ALL_MODES.flatMap((mode) => LEVELS.map((level) => sampleAt({ mode, level }))),
};

export const make: Make<Setup> = { read: (query) => readChallenge(boardIn(query)) };

export interface Ledger {
  /** The record as it stood when this run began, to know the moment that it falls. */
  bestBefore: number;
}

export const play: Play<Setup, Game, Move, Ledger> & Rules<Setup, Game, Move, Refusal> = {
  ...referee,
  freshLedger: () => ({ bestBefore: 0 }),
  // Every game ends in a slip, and leaves nothing to come back to.
  status: ({ turn }) => (turn.stage === 'over' ? 'won' : 'playing'),
  // A best counts as soon as it is reached. A challenge can be learnt by heart, so it sets none.
  result({ setup: { level, toBeat }, runs }) {
    const score = Math.max(...runs.map((run) => run.score));
    if (score === 0 || toBeat !== undefined) return undefined;
    return { score, higherWins: true, assisted: false, size: padCount(level), difficulty: level };
  },
};
