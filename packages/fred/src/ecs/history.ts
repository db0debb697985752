import { createHistory, cursorActions, need, put } from '@parlour/play/ecs';
import type { World } from 'koota';
import { facesFred, fred, padCount, sideOf, type Game, type Move, type Setup } from '../rules/index.ts';
import { cue } from './systems/play-beats.ts';
import { CurrentTurn, Dealt, Pad, Place, Player, Remark, Standing } from './traits.ts';

export interface Ledger {
  /** The record as it stood when this run began, to know the moment that it falls. */
  bestBefore: number;
}

function build(world: World, setup: Setup): void {
  for (const entity of [...world.query(Pad), ...world.query(Player)]) entity.destroy();
  for (let id = 0; id < padCount(setup.level); id++) world.spawn(Pad({ id }), Place({ index: id, from: id }));
  setup.seats.forEach((_, seat) => world.spawn(Player({ seat }), Standing));
  put(world, Dealt, setup);
  // The tune is the only chance to hand, and picks where in his lines Fred begins.
  put(world, Remark, {
    occasion: 'greeting' as const,
    count: setup.seats[0].tune.reduce((sum, pad) => sum + pad, 0),
  });
  cursorActions(world).shapeGrid(sideOf(setup.level), padCount(setup.level));
}

function show(world: World, { setup, turn, runs, layout }: Game): void {
  for (const pad of world.query(Pad)) {
    const index = layout.indexOf(need(pad, Pad).id);
    const from = need(pad, Place).index;
    if (index !== from) put(pad, Place, { index, from });
  }
  for (const player of world.query(Player)) put(player, Standing, runs[need(player, Player).seat]);
  put(world, CurrentTurn, turn);
  // A game from a save or another tab waits for its player. After a move, the action cues what follows.
  cue(world, [], facesFred(setup, turn) ? 'pause' : null);
}

function read(world: World): Game {
  const game: Game = { setup: need(world, Dealt), turn: need(world, CurrentTurn), runs: [], layout: [] };
  for (const pad of world.query(Pad)) game.layout[need(pad, Place).index] = need(pad, Pad).id;
  for (const player of world.query(Player)) game.runs[need(player, Player).seat] = need(player, Standing);
  return game;
}

export const history = createHistory<Setup, Game, Move, Ledger>({
  puzzle: fred,
  freshLedger: () => ({ bestBefore: 0 }),
  build,
  show,
  read,
});
