import { cursorActions, need, put } from '@parlour/play/ecs';
import { createActions } from 'koota';
import { history } from './history.ts';
import { Pointer, Score } from './traits.ts';

export const vaneActions = createActions((world) => {
  const played = history.actions(world);
  const { setCursor, shapeGrid } = cursorActions(world);
  return {
    ...played,
    /** A restart is no way to shed a hint. */
    restartLevel: () => played.restart(need(world, Score).winLine ? undefined : played.round().ledger),
    takeHint(vane: number): void {
      played.amend({ hinted: true });
      setCursor(vane);
    },
    pointAt: (index: number | null) => put(world, Pointer, { index }),
    wrapStreet: (columns: number) => shapeGrid(columns, played.round().setup.start.length, true),
  };
});
