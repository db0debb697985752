import { cursorActions, need, put, replayHistory } from '@parlour/play/ecs';
import type { World } from 'koota';
import {
  facesFred,
  padCount,
  rankingOf,
  referee,
  sideOf,
  type Game,
  type Move,
  type Refusal,
  type Setup,
} from '../rules/index.ts';
import { cue } from './systems/play-beats.ts';
import { CurrentTurn, Dealt, Ending, HasSwitched, Pad, Player, Remark, Standing, Tray } from './traits.ts';
import { play, type Ledger } from '../game.ts';

const UNRANKED: never[] = [];

export function build(world: World, setup: Setup): void {
  for (const entity of [...world.query(Pad), ...world.query(Player)]) entity.destroy();
  const layout = Array.from({ length: padCount(setup.level) }, (_, id) => id);
  for (const id of layout) world.spawn(Pad({ id }));
  put(world, Tray, { layout, before: layout });
  referee.start(setup).runs.forEach((_, seat) => world.spawn(Player({ seat }), Standing));
  put(world, Dealt, setup);
  // The tune is the only chance to hand, and picks where in his lines Fred begins.
  put(world, Remark, {
    occasion: 'greeting' as const,
    count: setup.seats[0].tune.reduce((sum, pad) => sum + pad, 0),
  });
  cursorActions(world).shapeGrid(sideOf(setup.level), padCount(setup.level));
}

export function show(world: World, game: Game, { ledger }: { ledger: Ledger }): void {
  const { setup, turn, runs, layout } = game;
  const before = need(world, Tray).layout;
  if (layout.some((pad, place) => pad !== before[place])) put(world, Tray, { layout, before });
  for (const player of world.query(Player)) put(player, Standing, runs[need(player, Player).seat]);
  put(world, CurrentTurn, turn);
  put(world, Ending, { ranks: turn.stage === 'over' ? rankingOf(game) : UNRANKED, ...ledger });
  world.remove(HasSwitched);
  // A game from a save or another tab waits for its player. After a move, the action cues what follows.
  cue(world, [], facesFred(setup, turn) ? 'pause' : null);
}

export function read(world: World): Game {
  const game: Game = {
    setup: need(world, Dealt),
    turn: need(world, CurrentTurn),
    runs: [],
    layout: need(world, Tray).layout,
  };
  for (const player of world.query(Player)) game.runs[need(player, Player).seat] = need(player, Standing);
  return game;
}

export const history = replayHistory<Setup, Game, Move, Ledger, Refusal>({
  play,
  build,
  show,
  read,
});
