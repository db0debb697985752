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

function ClockButtons(): ReactElement {
  const world = useWorld();
  const { paused, speed: chosen } = useTrait(world, GameClock)!;
  const isOver = useTrait(world, Settlement)!.status !== 'ongoing';
  const { runAt, speedUp } = useActions(timeVerbs);
  useClock();
  return (
    <div role="group" aria-label={t`Clock`} className="island-clock">
      <CommandButton command="pause" aria-pressed={paused} aria-disabled={isOver}>
        {t`Pause`}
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
        {paused ? t`Run ${chosen}×` : t`Speed ${chosen}×`}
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

const PHONE_ITEMS = { hint: t`Hint`, redo: t`Redo` };

const ITEMS = {
  problem: t`Next problem`,
  step: t`Single step`,
  rewind: t`Rewind`,
  toEvent: t`Next event`,
  toEnd: t`Run to the end`,
  review: t`Why was I slow?`,
  retry: t`Try again as a plan`,
  shareTown: t`Share this town`,
};

export const Menu = (): ReactElement[] =>
  Object.entries({ ...PHONE_ITEMS, ...ITEMS }).map(([command, label]) => (
    <CommandButton
      key={command}
      command={command}
      icon={undefined}
      className={command in PHONE_ITEMS ? 'narrow-only' : ''}
    >
      {label}
    </CommandButton>
  ));
