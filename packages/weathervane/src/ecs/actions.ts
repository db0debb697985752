import { cursorActions, put } from '@parlour/play/ecs';
import { createActions } from 'koota';
import { history } from './history.ts';
import { Pointer } from './traits.ts';

export const vaneActions = createActions((world) => {
  const played = history.actions(world);
  const { setCursor, shapeGrid } = cursorActions(world);
  return {
    ...played,
    goToVane: setCursor,
    pointAt: (index: number | null) => put(world, Pointer, { index }),
    wrapStreet: (columns: number) => shapeGrid(columns, played.round().setup.start.length, true),
  };
});
