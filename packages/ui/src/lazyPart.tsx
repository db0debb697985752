import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { NOT_LOADED } from './game/words.ts';
import { Alert } from './primitives/Alert.tsx';

/**
 * A view whose code is fetched when it is first drawn. `React.lazy` would hold it back for 300 ms after
 * it has arrived, and take the whole game down if it never did.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let arrived: { default?: ComponentType<Props>; hasFailed?: boolean } = {};
  return function Part(props: Props): ReactNode {
    const [{ default: View, hasFailed }, setPart] = useState(arrived);
    useEffect(() => {
      if (View) return;
      load().then(
        (module) => setPart((arrived = module)),
        () => setPart({ hasFailed: true }),
      );
    }, [View]);
    if (hasFailed) return <Alert>{NOT_LOADED}</Alert>;
    return View && <View {...props} />;
  };
}
