import { accept, refuse, type Outcome, type Puzzle } from '@parlour/play';
import { wrap, type Level, type Refusal } from './level.ts';
import { describeRefusal, winLineFor } from './words.ts';

export interface State {
  level: Level;
  directions: number[];
  target: number;
  /** The vanes turned so far, in order. */
  turns: number[];
  moves: number;
  par: number;
  won: boolean;
  /** Names the moves against par once the game is won; until then it is empty. */
  winLine: string;
}

export function stateOf(level: Level, directions: number[], turns: number[]): State {
  const { target, par } = level;
  const won = directions.every((direction) => direction === target);
  const winLine = won ? winLineFor(turns.length, par) : '';
  return { level, directions, target, turns, moves: turns.length, par, won, winLine };
}

function rotated({ level, directions }: State, vane: number, steps: number): number[] {
  return directions.map((direction, other) =>
    other === vane || level.links[vane].includes(other) ? wrap(direction + steps) : direction,
  );
}

export function start(level: Level): State {
  return stateOf(level, [...level.start], []);
}

export function refusalOf({ directions, won, level }: State, vane: number): Refusal | undefined {
  const count = directions.length;
  if (!Number.isInteger(vane) || vane < 0 || vane >= count) return { code: 'no-such-vane', count };
  if (won) return { code: 'won' };
  return level.pinned.includes(vane) ? { code: 'pinned', vane } : undefined;
}

export function turn(state: State, vane: number): Outcome<State> {
  const refusal = refusalOf(state, vane);
  if (refusal) return refuse(state, describeRefusal(refusal));
  return accept(stateOf(state.level, rotated(state, vane, 1), [...state.turns, vane]));
}

/** The state before the last turn, or the very same state if there has been none. */
export function undo(state: State): State {
  const last = state.turns.at(-1);
  return last === undefined
    ? state
    : stateOf(state.level, rotated(state, last, -1), state.turns.slice(0, -1));
}

export function restart(state: State): State {
  return start(state.level);
}

/** Won in the proved fewest turns. */
export function isPerfect({ won, moves, level }: State): boolean {
  return won && !level.unproved && moves === level.solution.length;
}

export const puzzle: Puzzle<Level, State, number> = { start, apply: turn };
