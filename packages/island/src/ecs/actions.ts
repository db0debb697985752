import { InputError } from '@parlour/play';
import { cursorActions, put } from '@parlour/play/ecs';
import { createActions, type World } from 'koota';
import { FIRST_LANDING } from '../content/first-landing.ts';
import {
  cellAt,
  contentFault,
  isInside,
  kindNamed,
  pointOf,
  type Content,
  type Point,
} from '../rules/index.ts';
import { history } from './history.ts';
import { Layout } from './layout.ts';
import type { Move } from './moves.ts';
import { load } from './save.ts';
import { openingOf } from './snapshot.ts';
import { Aim, Builder, Drafting, GameClock, Scenario } from './traits.ts';

/** Starts a scenario in a world, in place of whatever it held. */
export function setupSettlement(world: World, content: Content = FIRST_LANDING): void {
  const fault = contentFault(content);
  if (fault) throw new InputError(`setupSettlement: ${fault}.`);
  load(world, { base: openingOf(content), done: [], undone: [] });
  world.set(Builder, { kind: null });
  world.set(GameClock, GameClock.schema());
  cursorActions(world).setCursor(0);
}

/** Each returns false, and changes nothing, when it is refused. */
export const islandActions = createActions((world) => {
  const { cursor, moveCursor, setCursor } = cursorActions(world);
  const content = (): Content => world.get(Scenario)!;
  const perform = (move: Move): boolean => !history.actions(world).play(move);
  const cursorPoint = (): Point => pointOf(content().island, cursor());

  return {
    placeBuilding: (kind: string, x: number, y: number): boolean => perform({ type: 'place', kind, x, y }),
    demolishAt: (x: number, y: number): boolean => perform({ type: 'demolish', x, y }),

    selectBuilding(kind: string | null): boolean {
      if (kind !== null && !kindNamed(content(), kind)) return false;
      world.set(Builder, { kind });
      put(world, Drafting, { ...world.get(Drafting)!, lifted: null });
      return true;
    },

    cursorPoint,
    moveCursor: (right: number, down: number): boolean => moveCursor(right, down),

    setCursor(x: number, y: number): boolean {
      const { island } = content();
      return isInside(island, x, y) && setCursor(cellAt(island, x, y));
    },

    /** Takes a cursor that has not left its corner to the first warehouse. */
    comeAshore(): void {
      const layout = world.get(Layout)!;
      if (cursor() === 0 && !layout.isBuilt(0)) setCursor(layout.warehouses[0]?.cell ?? 0);
    },

    placeAtCursor(): boolean {
      const { kind } = world.get(Builder)!;
      return kind !== null && perform({ type: 'place', kind, ...cursorPoint() });
    },

    aim: (isTaken: boolean): void => put(world, Aim, { isTaken }),
    demolishAtCursor: (): boolean => perform({ type: 'demolish', ...cursorPoint() }),
  };
});
