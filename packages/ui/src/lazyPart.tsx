import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { NOT_LOADED } from './game/words.ts';
import { Alert } from './primitives/Alert.tsx';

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
 * hold it back for 300 ms after it has arrived, and take the whole game down if it never did.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let arrived: { default?: ComponentType<Props>; hasFailed?: boolean } = {};
  const fetchPart = async (): Promise<typeof arrived> => (arrived = await load());
  preload(fetchPart);
  return function Part(props: Props): ReactNode {
    const [{ default: View, hasFailed }, setPart] = useState(arrived);
    useEffect(() => {
      if (!View) fetchPart().then(setPart, () => setPart({ hasFailed: true }));
    }, [View]);
    if (hasFailed) return <Alert>{NOT_LOADED}</Alert>;
    return View && <View {...props} />;
  };
}
