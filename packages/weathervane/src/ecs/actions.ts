import { standingMoves } from '@parlour/play';
import {
  cursorActions,
  defineCoach,
  inIndexOrder,
  need,
  put,
  replayHistory,
  setTag,
} from '@parlour/play/ecs';
import { createActions, type Entity, type World } from 'koota';
import { isPerfect, isTurn, stateOf, type MarkedState, type Move } from '../rules/game.ts';
import { play, type Ledger } from '../game.ts';
import type { Advice } from '../rules/coach/facts.ts';
import { timesTurned, type Board, type Level, type Refusal } from '../rules/level.ts';
import { Gears, Heading, IsPinned, IsSettled, Pointer, Score, Turned, Vane, Wind } from './traits.ts';

/** An argument of one step says no more than its hint. The cursor goes to the vane that a step decides. */
export const coach = defineCoach<Advice>({
  stepsOf: ({ steps }) => (steps.length > 1 ? steps.length : 0),
  light: (world, advice, step) => advice && cursorActions(world).setCursor(advice.steps.at(step)?.vane ?? 0),
});

export const vanesOf = (world: World): Entity[] => inIndexOrder(world.query(Vane), Vane);

/** Makes new vanes, which is how views know to lay the street out again. */
export function raiseVillage(world: World, { links, pinned, target }: Board): void {
  for (const vane of vanesOf(world)) vane.destroy();
  links.forEach((linked, index) => {
    const vane = world.spawn(Vane({ index }), Heading, Turned, Gears({ links: linked }));
    if (pinned.includes(index)) vane.add(IsPinned);
  });
  put(world, Wind, { target });
  put(world, Pointer, { index: null });
  cursorActions(world).shapeGrid(links.length, links.length, true);
}

export const history = replayHistory<Level, MarkedState, Move, Ledger, Refusal>({
  play,
  build(world, level) {
    raiseVillage(world, level);
    cursorActions(world).setCursor(0);
  },

  show(world, state) {
    const { directions, turns, settled, moves, won } = state;
    vanesOf(world).forEach((vane, index) => {
      put(vane, Heading, { direction: directions[index] });
      put(vane, Turned, { times: timesTurned(turns, index) });
      setTag(vane, IsSettled, settled.includes(index));
    });
    coach.show(world, null);
    put(world, Score, { moves, won, perfect: isPerfect(state) });
  },

  read(world, round) {
    const vanes = vanesOf(world);
    const directions = vanes.map((vane) => need(vane, Heading).direction);
    const settled = vanes.flatMap((vane, index) => (vane.has(IsSettled) ? index : []));
    return { ...stateOf(round.setup, directions, standingMoves(round).filter(isTurn)), settled };
  },
});

export const vaneActions = createActions((world) => {
  const played = history.actions(world);
  const { shapeGrid } = cursorActions(world);
  return {
    ...played,

    pointAt: (index: number | null) => put(world, Pointer, { index }),
    wrapStreet: (columns: number) => shapeGrid(columns, world.query(Vane).length, true),
  };
});
