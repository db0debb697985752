import { callWorkerOnce, type SavedGameSpec } from '@parlour/ui';
import { draftHistory, type NoLedger } from '../../ecs/drafting.ts';
import {
  blankDraft,
  draftIn,
  formatDraft,
  type Draft,
  type Paint,
  type Sheet,
} from '../../rules/play/draft.ts';
import { spawnSolver, type SolverJob } from '../spawnSolver.ts';
import { draftSaves } from './saves.ts';

const FIRST_SIZE = 7;

export const untitled = (board: string): Sheet => ({ name: '', board });

export const blankSheet = (size: number): Sheet => untitled(formatDraft(blankDraft(size)));

export const readSheet =
  (text: string): SolverJob<Sheet> =>
  (solver) =>
    solver.read(text).then(untitled);

export const savedDraft: SavedGameSpec<Sheet, Draft, Paint, NoLedger> = {
  history: draftHistory,
  saves: draftSaves,
  first: () => blankSheet(FIRST_SIZE),
  link(params) {
    const text = params.get('board') ?? '';
    return draftIn(text) ? untitled(text) : callWorkerOnce(spawnSolver, readSheet(text));
  },
};
