import { createWorld, type World } from 'koota';
import { WorldProvider } from 'koota/react';
import { useLayoutEffect, useState, type ReactNode } from 'react';

/** Gives its children a world of their own, and frees it when they go: koota allows only sixteen. */
export function GameWorld({ children }: { children: ReactNode }): ReactNode {
  const [world, setWorld] = useState<World>();
  useLayoutEffect(() => {
    const created = createWorld();
    // oxlint-disable-next-line react/set-state-in-effect -- a world made while rendering could never be freed
    setWorld(created);
    // Deferred, so that the children's own clean-ups still find their traits.
    return () => queueMicrotask(() => created.destroy());
  }, []);
  return world && <WorldProvider world={world}>{children}</WorldProvider>;
}
