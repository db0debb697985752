import { accept, refuse, type Outcome, type Rules } from '@parlour/play';

import { wrap, type Level, type Refusal } from './level.ts';

export interface State {
  level: Level;
  directions: number[];
  target: number;
  /** The vanes turned so far, in order. */
  turns: number[];
  moves: number;
  par: number;
  won: boolean;
}

export function stateOf(level: Level, directions: number[], turns: number[]): State {
  const { target, par } = level;
  const won = directions.every((direction) => direction === target);

  return { level, directions, target, turns, moves: turns.length, par, won };
}

function rotated({ level, directions }: State, vane: number, steps: number): number[] {
  return directions.map((direction, other) =>
    other === vane || level.links[vane].includes(other) ? wrap(direction + steps) : direction,
  );
}

export function start(level: Level): State {
  return stateOf(level, [...level.start], []);
}

function refusalOf({ directions, won, level }: State, vane: number): Refusal | undefined {
  const count = directions.length;
  if (!Number.isInteger(vane) || vane < 0 || vane >= count) return { code: 'no-such-vane', count };
  if (won) return { code: 'won' };
  return level.pinned.includes(vane) ? { code: 'pinned', vane } : undefined;
}

export function turn(state: State, vane: number): Outcome<State, Refusal> {
  const refusal = refusalOf(state, vane);
  if (refusal) return refuse(state, refusal);
  return accept(stateOf(state.level, rotated(state, vane, 1), [...state.turns, vane]));
}

/** The state before the last turn, or the very same state if there has been none. */
export function undo(state: State): State {
  const last = state.turns.at(-1);
  return last === undefined
    ? state
    : stateOf(state.level, rotated(state, last, -1), state.turns.slice(0, -1));
}

/** Won in the proved fewest turns. */
export function isPerfect({ won, moves, level }: State): boolean {
  return won && !level.unproved && moves === level.solution.length;
}

/** A vane to turn, or one to mark or unmark as settled. A mark is the player's own note, and costs no move. */
export type Move = number | { settle: number };

export interface MarkedState extends State {
  settled: number[];
}

export const isTurn = (move: Move): move is number => typeof move === 'number';

const vaneOf = (move: Move): number => (isTurn(move) ? move : move.settle);

/** The game as the page plays it. Turning a settled vane takes its mark off. */
export const markedRules: Rules<Level, MarkedState, Move, Refusal> = {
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
