import { countSchema, defineRecord, defineTimeline } from '@parlour/play/storage';
import * as v from 'valibot';
import type { Ledger, Table } from '../../ecs/history.ts';
import { EMPTY_LAYOUT, layoutHistory, type Edit, type Layout, type NoLedger } from '../../ecs/layout.ts';
import {
  checkSolution,
  EMPTY,
  KINDS,
  MAX_SWAPS,
  parseBoard,
  trimTable,
  type Design,
  type Move,
  type SolvedSetup,
  type Swap,
} from '../../rules/index.ts';
import { queryOf } from '../link.ts';
import { cellSchema, gameShape, swapSchema } from '../saves.ts';

const STAGES = ['editing', 'solving', 'solved', 'open'] as const;

/** How far the design in hand has come. Only the designer's own solve takes it from solving to solved. */
export interface Bench {
  title: string;
  stage: (typeof STAGES)[number];
  /** The layout last tried or opened, which the fields below belong to. */
  board: string;
  /** The designer's swaps; none before a solve. */
  solution: readonly Swap[];
  /** An allowance asked for over the solution's length, else 0. */
  raised: number;
  /** Its id in the hall, once it has been published. */
  designId?: string;
}

export const isSolved = ({ stage }: Bench): boolean => stage === 'solved' || stage === 'open';

/** 0 while there is neither a solve nor an imported allowance to go by. */
export const allowanceOf = ({ solution, raised }: Bench): number => Math.max(solution.length, raised);

/** Throws for a bench that the designer could not have left. */
function isSound(bench: Bench): boolean {
  parseBoard(bench.board);
  if (isSolved(bench)) checkSolution({ board: bench.board, swaps: allowanceOf(bench) }, bench.solution);
  return bench.raised <= MAX_SWAPS;
}

export const benchRecord = defineRecord<Bench>({
  key: 'gemology:bench',
  label: 'The progress of your Gemology design',
  version: 1,
  schema: v.pipe(
    v.object({
      title: v.string(),
      stage: v.picklist(STAGES),
      board: v.string(),
      solution: v.array(swapSchema),
      raised: countSchema,
      designId: v.optional(v.string()),
    }),
    v.check((bench) => isSound(bench)),
  ),
  empty: { title: '', stage: 'editing', board: EMPTY_LAYOUT.board, solution: [], raised: 0 },
});

export function changeBench(change: Partial<Bench>): void {
  benchRecord.update((bench) => ({ ...bench, ...change }));
}

/** The layout in hand, with its undo history. */
export const layoutSave = defineTimeline<Layout, Edit, NoLedger>({
  key: 'gemology:designer:save',
  label: 'Your layout in the Gemology designer',
  history: layoutHistory,
  setup: v.object({ board: v.string() }),
  move: v.union([
    v.object({ paint: v.picklist([...KINDS, EMPTY]), cells: v.array(cellSchema) }),
    v.object({ rows: countSchema, columns: countSchema }),
  ]),
  ledger: v.object({}),
});

/** The designer's solve in progress, apart from their game. */
export const trialSave = defineTimeline<Table, Move, Ledger>({
  ...gameShape,
  key: 'gemology:save:designer',
  label: 'Your solve in the Gemology designer',
});

/** The solved design as others get it: trimmed, with the solution counted on the trimmed board. */
export function testOf(bench: Bench): SolvedSetup & { title: string } {
  const { title, board, solution } = bench;
  return trimTable({ title: title.trim(), board, swaps: allowanceOf(bench), solution });
}

/** The layout in hand. An allowance belongs to one layout, and is left behind by any edit. */
export function designOf(bench: Bench, board: string): Design {
  const swaps = board === bench.board ? allowanceOf(bench) : 0;
  return { title: bench.title.trim(), board, swaps: swaps || undefined };
}

export const linkOf = ({ title, ...table }: Design, design?: string): Record<string, string> =>
  queryOf({ ...table, name: title, design });
