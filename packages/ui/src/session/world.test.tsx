import { trait } from 'koota';
import { useWorld } from 'koota/react';
import { useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GameWorld } from './world.tsx';

const Kept = trait();

test('a world outlasts its views’ clean-ups when no key or click took them away, and is then freed', async () => {
  // `act` would run the clean-ups at once.
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  onTestFinished(() => void vi.unstubAllGlobals());
  const [mounted, cleaned] = [vi.fn(), vi.fn()];
  function View() {
    const world = useWorld();
    useEffect(() => {
      world.add(Kept);
      mounted(world);
      return () => void cleaned(world.has(Kept));
    }, [world]);
    return null;
  }
  const root = createRoot(document.createElement('div'));
  root.render(
    <GameWorld>
      <View />
    </GameWorld>,
  );
  await expect.poll(() => mounted, { timeout: 20_000 }).toHaveBeenCalled();
  const [[world]] = mounted.mock.calls;
  root.render(null);
  await expect.poll(() => world.isInitialized, { timeout: 20_000 }).toBe(false);
  expect(cleaned).toHaveBeenCalledWith(true);
});
