import { standingMoves } from '@parlour/play';
import { cursorActions, inIndexOrder, need, put, replayHistory, setTag } from '@parlour/play/ecs';
import type { Entity, World } from 'koota';
import { isPerfect, stateOf } from '../rules/game.ts';
import { timesTurned, type Level, type Refusal } from '../rules/level.ts';
import { isTurn, markedPuzzle, type MarkedState, type Move } from '../rules/marks.ts';
import {
  Coaching,
  Gears,
  Heading,
  IsPinned,
  IsSettled,
  Pointer,
  Score,
  Turned,
  Vane,
  Wind,
} from './traits.ts';

export interface Ledger {
  hinted: boolean;
}

const vanesOf = (world: World): Entity[] => inIndexOrder(world.query(Vane), Vane);

export const history = replayHistory<Level, MarkedState, Move, Ledger, Refusal>({
  puzzle: markedPuzzle,
  freshLedger: () => ({ hinted: false }),
  status: ({ won }) => (won ? 'won' : 'playing'),

  build(world, { links, pinned, target }) {
    for (const vane of vanesOf(world)) vane.destroy();
    links.forEach((linked, index) => {
      const vane = world.spawn(Vane({ index }), Heading, Turned, Gears({ links: linked }));
      if (pinned.includes(index)) vane.add(IsPinned);
    });
    put(world, Wind, { target });
    put(world, Pointer, { index: null });
    cursorActions(world).shapeGrid(links.length, links.length, true);
    cursorActions(world).setCursor(0);
  },

  show(world, state, { ledger }) {
    const { directions, turns, settled, moves, won } = state;
    vanesOf(world).forEach((vane, index) => {
      put(vane, Heading, { direction: directions[index] });
      put(vane, Turned, { times: timesTurned(turns, index) });
      setTag(vane, IsSettled, settled.includes(index));
    });
    put(world, Coaching, Coaching.schema());
    put(world, Score, { moves, won, perfect: isPerfect(state), hinted: ledger.hinted });
  },

  read(world, round) {
    const vanes = vanesOf(world);
    const directions = vanes.map((vane) => need(vane, Heading).direction);
    const settled = vanes.flatMap((vane, index) => (vane.has(IsSettled) ? index : []));
    return { ...stateOf(round.setup, directions, standingMoves(round).filter(isTurn)), settled };
  },
});
