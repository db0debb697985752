import { cursorActions, put } from '@parlour/play/ecs';
import { createActions } from 'koota';
import type { Hint } from '../rules/hint.ts';
import { history } from './history.ts';
import { Coaching, Pointer } from './traits.ts';

export const vaneActions = createActions((world) => {
  const played = history.actions(world);
  const { setCursor, shapeGrid } = cursorActions(world);
  return {
    ...played,
    /** Shows one step of a hint's argument, with the cursor on the vane that it decides. */
    showHint(hint: Hint, step: number) {
      put(world, Coaching, { hint, step });
      setCursor(hint.steps[step].vane);
    },
    putHintAway: () => put(world, Coaching, Coaching.schema()),
    pointAt: (index: number | null) => put(world, Pointer, { index }),
    wrapStreet: (columns: number) => shapeGrid(columns, played.round().setup.start.length, true),
  };
});
