import { cursorActions, inIndexOrder, need, put, replayHistory } from '@parlour/play/ecs';
import { trait, type Entity, type World } from 'koota';
import { play } from '../game.ts';

export const Lamp = trait(() => ({ index: 0, isLit: false }));

const lampsOf = (world: World): Entity[] => inIndexOrder(world.query(Lamp), Lamp);

export const history = replayHistory({
  play,
  build(world, { length }) {
    for (const lamp of lampsOf(world)) lamp.destroy();
    for (let index = 0; index < length; index++) world.spawn(Lamp({ index, isLit: false }));
    cursorActions(world).shapeGrid(length, length);
  },
  show: (world, row) =>
    lampsOf(world).forEach((lamp, index) => put(lamp, Lamp, { index, isLit: row[index] === '1' })),
  read: (world) =>
    lampsOf(world)
      .map((lamp) => Number(need(lamp, Lamp).isLit))
      .join(''),
});
