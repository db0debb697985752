import { createStore, type Store } from '@parlour/play';
import { preload } from '../lazyPart.tsx';
import type { GameDefinition, Level } from './defineGame.ts';

type List<Setup, Api> = readonly Level<Setup, Api>[];

export interface Levels<Setup, Api> extends Store<List<Setup, Api> | undefined> {
  /** Calls `then` with the list, at once if it is here. */
  having<Value>(then: (levels: List<Setup, Api>) => Value | Promise<Value>): Value | Promise<Value>;
}

/** A game's levels, whether they came with it or come later. */
export function levelsFrom<Setup, Api>(
  given: GameDefinition<Setup, never, never, Api>['levels'] = [],
): Levels<Setup, Api> {
  const store = createStore(typeof given === 'function' ? undefined : given);
  async function load(): Promise<List<Setup, Api>> {
    const levels = typeof given === 'function' ? await given() : given;
    store.write(levels);
    return levels;
  }
  if (!store.read()) preload(load);
  return {
    ...store,
    having(then) {
      const levels = store.read();
      return levels ? then(levels) : load().then(then);
    },
  };
}
