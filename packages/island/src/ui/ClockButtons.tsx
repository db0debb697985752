import { Button, CommandButton } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';
import { SPEEDS } from '../content/kinds.ts';
import { GameClock, Settlement } from '../ecs/index.ts';
import { useClock } from './useClock.ts';
import { useTime } from './useTime.ts';

export function ClockButtons(): ReactElement {
  const world = useWorld();
  const { paused, speed: chosen } = useTrait(world, GameClock)!;
  const isOver = useTrait(world, Settlement)!.status !== 'ongoing';
  const { runAt, speedUp } = useTime();
  useClock();
  return (
    <div role="group" aria-label="Clock" className="island-clock">
      <CommandButton command="pause" aria-pressed={paused} aria-disabled={isOver}>
        Pause
      </CommandButton>
      {SPEEDS.map((speed) => (
        <Button
          key={speed}
          className="wide-only"
          aria-pressed={!paused && speed === chosen}
          aria-disabled={isOver}
          onClick={() => runAt(speed)}
        >
          {`${speed}×`}
        </Button>
      ))}
      <Button
        className="narrow-only"
        aria-disabled={isOver}
        onClick={() => (paused ? runAt(chosen) : speedUp())}
      >
        {`${paused ? 'Run' : 'Speed'} ${chosen}×`}
      </Button>
    </div>
  );
}
