import type { World } from 'koota';
import type { ReactNode } from 'react';

/** One sentence and one move. */
export interface GuideStep {
  say: string;
  /** They are marked on the board, and the cursor goes to the first. */
  cells: number[];
  /** The bindings that make the move, in order. They work from this step on. */
  commands: string[];
  /** The same for a finger or a mouse. */
  gesture: string;
  /** A button that the move needs, which stays from this step on. */
  control?: ReactNode;
  isDone(world: World): boolean;
}

/** A game's guided first board. Any move but the one asked for is taken back. */
export interface Guide<Setup = unknown> {
  setup: Setup;
  steps: GuideStep[];
  /** What is left to say after the last step. */
  end: string;
  /** The game's own bindings that work throughout. */
  commands: string[];
  hasPalette?: boolean;
  /** Whether the last move may stand though it ends no step, as the first half of a double tap does. */
  isHarmless?(world: World): boolean;
  /** Runs as a step begins or begins again, and at the end. */
  ready?(world: World, isOver: boolean): void;
}
