import { leftToRight } from '@parlour/play/words';
import { t } from '@lingui/core/macro';
import { Button, CommandButton, everyFrame } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { memo, useEffect, type ReactElement } from 'react';
import { SPEEDS } from '../../content/kinds.ts';
import { clockActions } from '../../ecs/clock.ts';
import { GameClock, Settlement } from '../../ecs/traits.ts';
import { timeVerbs } from '../commands/time.ts';

/** Feeds real time to the game while it runs, and pauses it when the tab is hidden. */
function useClock(): void {
  const isPaused = useTrait(useWorld(), GameClock)!.paused;
  const { advance } = useActions(clockActions);
  const { pause } = useActions(timeVerbs);
  useEffect(() => {
    if (isPaused) return undefined;
    const stop = everyFrame(advance);
    const pauseIfHidden = (): unknown => document.hidden && pause();
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', pauseIfHidden);
    };
  }, [isPaused, advance, pause]);
}

export function ClockButtons(): ReactElement {
  const world = useWorld();
  const { paused, speed: chosen } = useTrait(world, GameClock)!;
  const isOver = useTrait(world, Settlement)!.status !== 'ongoing';
  const { runAt, speedUp } = useActions(timeVerbs);
  useClock();
  return (
    <div role="group" aria-label={t`Clock`} className="island-clock">
      <CommandButton command="pause" aria-disabled={isOver}>
        {paused ? t`Run` : t`Pause`}
      </CommandButton>
      {SPEEDS.map((speed) => (
        <Button
          key={speed}
          className="wide-only"
          aria-pressed={!paused && speed === chosen}
          aria-disabled={isOver}
          onClick={() => runAt(speed)}
        >
          {leftToRight(`${speed}×`)}
        </Button>
      ))}
      <Button className="narrow-only" aria-disabled={isOver} onClick={speedUp}>
        {t`Speed ${chosen}×`}
      </Button>
    </div>
  );
}

export const Controls = memo((): ReactElement => (
  <>
    <ClockButtons />
    <CommandButton command="undo" />
    <CommandButton command="redo" className="wide-only" />
    <CommandButton command="restart" className="wide-only" />
    <CommandButton command="hint" className="wide-only" />
  </>
));
