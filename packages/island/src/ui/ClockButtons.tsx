import { Button, CommandButton } from '@parlour/ui';
import { useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { SPEEDS } from '../content/kinds.ts';
import { GameClock, Settlement } from '../ecs/index.ts';
import { runAt } from './commands.ts';
import { useWatched } from './useWatched.ts';

export function ClockButtons(): ReactElement {
  const world = useWorld();
  const runningAt = useWatched(GameClock, ({ paused, speed }) => (paused ? 0 : speed));
  const isOver = useWatched(Settlement, ({ status }) => status !== 'ongoing');
  return (
    <div role="group" aria-label="Clock" className="island-clock">
      <CommandButton command="pause" aria-pressed={runningAt === 0} aria-disabled={isOver}>
        Pause
      </CommandButton>
      {SPEEDS.map((speed) => (
        <Button
          key={speed}
          aria-pressed={speed === runningAt}
          aria-disabled={isOver}
          onClick={() => runAt(world, speed)}
        >
          {speed}×
        </Button>
      ))}
      <CommandButton command="step" aria-disabled={isOver}>
        Step
      </CommandButton>
    </div>
  );
}
