import { expose, type Endpoint } from 'comlink';
import type { Change } from '../../rules/design/edits.ts';
import { keeping, makeUnique } from '../../rules/design/repair.ts';
import {
  analyse,
  formatBoard,
  generate,
  readBoard,
  type Board,
  type BoardRequest,
  type Cell,
} from '../../rules/index.ts';

const workshop = {
  analyse,
  generate: (request: BoardRequest): string => formatBoard(generate(request).board),
  repair: (board: Board, locked: Cell[], seed: number): Change[] | null =>
    makeUnique(board, keeping(locked), seed),
  read: (text: string): string => formatBoard(readBoard(text)),
};

export type Workshop = typeof workshop;

expose(workshop, self as Endpoint);
