import { createHistory, need, put, type GameHistory } from '@parlour/play/ecs';
import { createActions, trait } from 'koota';
import type { Verdict } from '../rules/analyse.ts';
import type { Cell } from '../rules/board.ts';
import { painting, type Draft, type Paint, type Sheet } from '../rules/play/draft.ts';
import { layOut, showStroke } from './squares.ts';
import { Layout } from './traits.ts';

/** The region being painted, and whether a tap fills a whole patch with it. */
export const Brush = trait(() => ({ region: 0, fills: false }));

/** What the solver made of the draft: a verdict, or why it has none. Null until it has answered. */
export const Assessment = trait((): { finding: Verdict | string | null } => ({ finding: null }));

/** The editor has nothing that undo does not give back. */
export type NoLedger = object;

export const draftHistory: GameHistory<Sheet, Draft, Paint, NoLedger> = createHistory<
  Sheet,
  Draft,
  Paint,
  NoLedger
>({
  puzzle: painting,
  freshLedger: () => ({}),
  build: (world) => put(world, Brush, Brush.schema()),
  show(world, draft) {
    layOut(world, draft);
    put(world, Assessment, { finding: null });
  },
  read: (world) => need(world, Layout),
});

export const draftActions = createActions((world) => {
  const played = draftHistory.actions(world);
  return {
    ...played,
    brush: () => need(world, Brush),
    changeBrush: (change: { region?: number; fills?: boolean }) =>
      put(world, Brush, { ...need(world, Brush), ...change }),
    previewStroke: (cells: readonly Cell[]) => showStroke(world, cells),
    assess: (finding: Verdict | string) => put(world, Assessment, { finding }),
  };
});
