import type { ComponentType } from 'react';
import type { GameDefinition } from './game/defineGame.ts';

/** What the printing page needs of a game. */
export interface Paper<Setup = unknown, Api = unknown> {
  game: Pick<GameDefinition<Setup, unknown, unknown, Api>, 'endless' | 'spawnSolver' | 'share'>;
  /** For someone with only a pencil. */
  rules: string;
  /** "8×8, medium". */
  caption(setup: Setup): string;
  /** An SVG in black and white, which is fitted to the room that there is. */
  Board: ComponentType<{ setup: Setup; isAnswered: boolean }>;
}
