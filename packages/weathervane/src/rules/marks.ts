import { accept, refuse, type Puzzle } from '@parlour/play';
import { refusalOf, start, turn, type State } from './game.ts';
import type { Level, Refusal } from './level.ts';

/** A vane to turn, or one to mark or unmark as settled. A mark is the player's own note, and costs no move. */
export type Move = number | { settle: number };

export interface MarkedState extends State {
  settled: number[];
}

export const isTurn = (move: Move): move is number => typeof move === 'number';

const vaneOf = (move: Move): number => (isTurn(move) ? move : move.settle);

/** The game as the page plays it. Turning a settled vane takes its mark off. */
export const markedPuzzle: Puzzle<Level, MarkedState, Move, Refusal> = {
  start: (level) => ({ ...start(level), settled: [] }),
  apply(state, move) {
    const vane = vaneOf(move);
    const refusal = refusalOf(state, vane);
    if (refusal) return refuse(state, refusal);
    const others = state.settled.filter((other) => other !== vane);
    if (isTurn(move)) return accept({ ...turn(state, vane).state, settled: others });
    return accept({ ...state, settled: state.settled.includes(vane) ? others : [...others, vane] });
  },
};
