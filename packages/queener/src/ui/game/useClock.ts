import { need } from '@parlour/play/ecs';
import { useActions, useWorld } from 'koota/react';
import { useLayoutEffect } from 'react';
import { queenerActions } from '../../ecs/actions.ts';
import { Clock, Status } from '../../ecs/traits.ts';

// The save has the time of the last move. The time since then is this tab's own affair, so it is kept
// where no other tab can see it, and only to outlast a reload.
const KEY = 'parlour:queener:clock';

function inTabStorage<Value>(act: (storage: Storage) => Value): Value | undefined {
  try {
    return act(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Runs the clock while there is a game to play and the tab is in view. */
export function useClock(): void {
  const world = useWorld();
  const { setClock } = useActions(queenerActions);

  useLayoutEffect(() => {
    const isPlaying = (): boolean => need(world, Status).phase === 'playing';
    const [since, seconds] = inTabStorage((storage) => storage.getItem(KEY))?.split('@') ?? [];
    if (isPlaying() && since === need(world, Clock).since && /^\d{1,9}$/.test(seconds))
      setClock(Number(seconds));

    const ticker = setInterval(() => {
      if (!document.hidden && isPlaying()) setClock(need(world, Clock).seconds + 1);
    }, 1000);
    const stopKeeping = world.onChange(Clock, () => {
      const clock = need(world, Clock);
      inTabStorage((storage) => storage.setItem(KEY, `${clock.since}@${clock.seconds}`));
    });
    return () => {
      clearInterval(ticker);
      stopKeeping();
    };
  }, [world, setClock]);
}
