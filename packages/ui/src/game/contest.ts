import type { Round } from '@parlour/play';
import type { World } from 'koota';
import { createContext, type ComponentType } from 'react';
import type { GameFrameProps } from '../frame/GameFrame.tsx';
import type { GameDefinition } from './defineGame.ts';
import type { Session } from './useSession.ts';

/** What a page that runs a game inside itself, as a race does, decides in the game's place. */
export interface Contest {
  /** The puzzle, as the query of a link to it. */
  query: string;
  /** Where this go at it is kept, apart from any other on the same board. */
  slot: string;
  session: Pick<Session<unknown>, 'open'>;
  Frame: ComponentType<GameFrameProps>;
}

export const ContestContext = createContext<Contest | undefined>(undefined);

/** A win, as a server can check it. */
export interface Proof {
  /** In the form that `parlour solve` prints. */
  solution: unknown[];
  score: number;
  assisted: boolean;
}

/** What rooms need of a game. Its package exports this as `./race`. */
export interface Racing<Setup = unknown, Move = unknown, Ledger = unknown, Api = unknown, Found = unknown> {
  game: GameDefinition<Setup, Move, Ledger, Api, Found>;
  Page: ComponentType;
  progress(world: World): [done: number, total: number];
  /** For a round that is won, counted on `board` or else its own. Nothing, if that win cannot count. */
  prove(round: Round<Setup, Move, Ledger>, board?: string): Proof | undefined;
}
