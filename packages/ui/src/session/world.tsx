import { createWorld, type World } from 'koota';
import { WorldProvider } from 'koota/react';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';

/** Gives its children a world of their own, and frees it when they go: koota allows only sixteen. */
export function GameWorld({ children }: { children: ReactNode }): ReactNode {
  const [world, setWorld] = useState<World>();
  const [retired] = useState<World[]>([]);
  useLayoutEffect(() => {
    const created = createWorld();
    // oxlint-disable-next-line react/set-state-in-effect -- a world made while rendering could never be freed
    setWorld(created);
    return () => void retired.push(created);
  }, [retired]);
  // Only after the children's last clean-ups, which may come a task later: until then their timers still read it.
  useEffect(() => () => queueMicrotask(() => retired.splice(0).forEach((each) => each.destroy())), [retired]);
  return world && <WorldProvider world={world}>{children}</WorldProvider>;
}

/** Where time enters: calls `advance` each frame with the milliseconds gone by. Returns a function that stops it. */
export function everyFrame(advance: (elapsedMs: number) => void): () => void {
  let last = performance.now();
  let frame = requestAnimationFrame(function onFrame(now) {
    frame = requestAnimationFrame(onFrame);
    const elapsed = Math.max(0, now - last);
    last += elapsed;
    advance(elapsed);
  });
  return () => cancelAnimationFrame(frame);
}

/** Where chance enters: a view draws a seed here and hands it to the rules. */
export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
