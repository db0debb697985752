import { createStore, type Store } from '@parlour/play';
import { preload } from '../lazyPart.tsx';
import type { Level, View } from './view.ts';

type List = readonly Level<unknown>[];

export interface Levels extends Store<List | undefined> {
  retired: List;
  /** Calls `then` with the list, at once if it is here. */
  having<Value>(then: (levels: List) => Value): Value | Promise<Value>;
}

/** A game's levels, which come just after the board is playable. */
export function levelsOf({ puzzle, saves }: View): Levels {
  const store = createStore<List | undefined>(undefined);

  const levelsFrom = (setups: readonly unknown[] = []): List =>
    setups.map((setup) => ({ id: saves.locate(setup).id, setup }));

  async function load(): Promise<List> {
    const levels = levelsFrom(await puzzle.levels?.());
    store.write(levels);
    return levels;
  }

  preload(load);
  return {
    ...store,
    retired: levelsFrom(puzzle.retired),
    having(then) {
      const levels = store.read();
      return levels ? then(levels) : load().then(then);
    },
  };
}
