import { need } from '@parlour/play/ecs';
import type { Trait } from 'koota';
import { useWorld } from 'koota/react';
import { useCallback, useSyncExternalStore } from 'react';

/** A world trait, or the part of it that `pick` takes. The view redraws only when that changes. */
export function useWatched<Value extends object, Part = Value>(
  trait: Trait<() => Value>,
  pick?: (value: Value) => Part,
): Part {
  const world = useWorld();
  const subscribe = useCallback(
    (listener: () => void) => world.onChange(trait as Trait, listener),
    [world, trait],
  );
  return useSyncExternalStore(subscribe, () => {
    const value = need(world, trait) as Value;
    return pick ? pick(value) : (value as unknown as Part);
  });
}
