import { standingMoves } from '@parlour/play';
import { cursorActions, inIndexOrder, need, put, replayHistory } from '@parlour/play/ecs';
import type { Entity, World } from 'koota';
import { isPerfect, puzzle, stateOf, type State } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { Gears, Heading, IsPinned, Pointer, Score, Vane, Wind } from './traits.ts';

export interface Ledger {
  hinted: boolean;
}

const vanesOf = (world: World): Entity[] => inIndexOrder(world.query(Vane), Vane);

export const history = replayHistory<Level, State, number, Ledger>({
  puzzle,
  freshLedger: () => ({ hinted: false }),
  status: ({ won }) => (won ? 'won' : 'playing'),

  build(world, { links, pinned, target }) {
    for (const vane of vanesOf(world)) vane.destroy();
    links.forEach((linked, index) => {
      const vane = world.spawn(Vane({ index }), Heading, Gears({ links: linked }));
      if (pinned.includes(index)) vane.add(IsPinned);
    });
    put(world, Wind, { target });
    put(world, Pointer, { index: null });
    cursorActions(world).shapeGrid(links.length, links.length, true);
    cursorActions(world).setCursor(0);
  },

  show(world, state, { ledger }) {
    const { directions, moves, won } = state;
    vanesOf(world).forEach((vane, index) => put(vane, Heading, { direction: directions[index] }));
    put(world, Score, { moves, won, perfect: isPerfect(state), hinted: ledger.hinted });
  },

  read(world, round) {
    const directions = vanesOf(world).map((vane) => need(vane, Heading).direction);
    return stateOf(round.setup, directions, standingMoves(round));
  },
});
