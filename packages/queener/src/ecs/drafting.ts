import { need, put, replayHistory } from '@parlour/play/ecs';
import { drafting, type DraftLedger } from '@parlour/play/editor';
import { createActions, trait } from 'koota';
import type { Verdict } from '../rules/analyse.ts';
import type { Cell, Sized, Solution } from '../rules/board.ts';
import {
  designing,
  type Change,
  type Design,
  type Details,
  type Edit,
  type Refusal,
} from '../rules/design/edits.ts';
import { queenCells } from '../rules/geometry.ts';
import type { Sheet } from '../rules/play/draft.ts';
import { layOut } from './squares.ts';
import { Layout, Stroke } from './traits.ts';

/** What a tap does: paints its cell, fills its patch, or locks it. */
export type Tool = 'cell' | 'patch' | 'lock';

export const Brush = trait((): { region: number; tool: Tool } => ({ region: 0, tool: 'cell' }));

const Credit = trait((): Details => ({ name: '', author: '', colours: [] }));

export const Flags = trait((): { locked: Cell[]; doubts: Cell[] } => ({ locked: [], doubts: [] }));

/** What the solver made of the draft. */
export type Finding = Verdict | 'tangled';

/** A repair on show. Any change to the draft withdraws it. Each one asked for has the next seed. */
export const Proposal = trait((): { changes: Change[]; seed: number } => ({ changes: [], seed: 0 }));

export const draftHistory = replayHistory<Sheet, Design, Edit, DraftLedger, Refusal>({
  play: drafting(designing),
  build: (world) => put(world, Brush, Brush.schema()),
  show(world, { size, regions, stars, name, author, colours, locked, doubts }) {
    put(world, Credit, { name, author, colours });
    if (world.get(Proposal)?.seed !== 0) put(world, Proposal, Proposal.schema());
    put(world, Flags, { locked, doubts });
    const shown = world.get(Layout);
    if (String(regions) === String(shown?.regions) && stars === shown?.stars) return;
    layOut(world, { size, regions, stars });

    if (need(world, Brush).region >= size) put(world, Brush, { ...need(world, Brush), region: 0 });
  },
  read: (world) => ({ ...need(world, Layout), ...need(world, Credit), ...need(world, Flags) }),
});

export const draftActions = createActions((world) => ({
  ...draftHistory.actions(world),
  brush: () => need(world, Brush),
  changeBrush: (change: { region?: number; tool?: Tool }) =>
    put(world, Brush, { ...need(world, Brush), ...change }),
  previewStroke: (cells: readonly Cell[]) => put(world, Stroke, { cells }),
  propose: (changes: Change[], seed: number) => put(world, Proposal, { changes, seed }),
  proposal: () => need(world, Proposal).changes,
}));

/** Whose queen stands on a cell: the only solution's, or of two solutions, one's or both's. */
export type Tenant = 'only' | 'both' | 1 | 2;

/** Undefined while there is no verdict. */
export const solutionsIn = (finding?: Finding): Solution[] | undefined =>
  finding instanceof Object ? finding.solutions : undefined;

export function tenantsOf(board: Sized, finding?: Finding): Map<Cell, Tenant> {
  const [first = [], second] = solutionsIn(finding)?.map((solution) => queenCells(board, solution)) ?? [];
  if (!second) return new Map(first.map((cell) => [cell, 'only']));
  return new Map(
    [...first, ...second].map((cell) => [
      cell,
      first.includes(cell) ? (second.includes(cell) ? 'both' : 1) : 2,
    ]),
  );
}

export const cellsOf = (tenants: Map<Cell, Tenant>, ...wanted: Tenant[]): Cell[] =>
  [...tenants]
    .filter(([, tenant]) => wanted.includes(tenant))
    .map(([cell]) => cell)
    .sort((a, b) => a - b);
