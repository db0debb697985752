import { t } from '@lingui/core/macro';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

import { Alert } from './primitives/controls.tsx';

export const NOT_LOADED = t`Part of the game could not be loaded; reload to try again.`;

const loaders: (() => Promise<unknown>)[] = [];

/** Has `load` called just after the board is playable. */
export function preload(load: () => Promise<unknown>): void {
  loaders.push(load);
}

/** Fetches every part that has been declared, so that none has to be waited for when it is asked for. */
export const preloadParts = (): Promise<unknown> =>
  Promise.allSettled(loaders.splice(0).map((load) => load()));

/**
 * A view, such as a dialog's contents, whose code comes just after the board is playable. `React.lazy` would
 * hold it back for 300 ms after it has arrived, and take the whole game down if it never did. One that `isRare`
 * comes only when it is asked for.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { isRare = false } = {},
): ComponentType<Props> {
  let arrived: { default?: ComponentType<Props>; hasFailed?: boolean } = {};
  const fetchPart = async (): Promise<typeof arrived> => (arrived = await load());
  if (!isRare) preload(fetchPart);
  return function Part(props: Props): ReactNode {
    const [{ default: View, hasFailed }, setPart] = useState(arrived);
    useEffect(() => {
      if (!View) fetchPart().then(setPart, () => setPart({ hasFailed: true }));
    }, [View]);
    if (hasFailed) return <Alert>{NOT_LOADED}</Alert>;
    return View && <View {...props} />;
  };
}

/** What `load` gives for `key`, once it has come. `load` must be a module-level function. */
export function useLoaded<Key, Value>(
  key: Key,
  load: (key: Key) => Promise<Value>,
): { value?: Value; hasFailed?: boolean } {
  const [loaded, setLoaded] = useState<{ key?: Key; value?: Value; hasFailed?: boolean }>({});
  useEffect(() => {
    let isWanted = true;
    load(key).then(
      (value) => isWanted && setLoaded({ key, value }),
      () => isWanted && setLoaded({ key, hasFailed: true }),
    );
    return () => void (isWanted = false);
  }, [key, load]);
  return loaded.key === key ? loaded : {};
}
