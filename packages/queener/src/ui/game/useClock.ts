import { fingerprint } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { isDialogOpen } from '@parlour/ui';
import type { World } from 'koota';
import { useWorld } from 'koota/react';
import { useEffect } from 'react';
import { queenerActions } from '../../ecs/actions.ts';
import { Clock, Status } from '../../ecs/traits.ts';

// The save has the time of the last move. The time since then is noted for each board where no other tab
// can see it, so that it outlasts a reload or a look at another level.
function withNote<Value>(world: World, act: (key: string) => Value): Value | undefined {
  try {
    return act(`parlour:queener:clock:${fingerprint(queenerActions(world).round().setup.board)}`);
  } catch {
    return undefined;
  }
}

const isPlaying = (world: World): boolean => need(world, Status).phase === 'playing';

export function restoreClock(world: World): void {
  const [since, seconds] = withNote(world, (key) => sessionStorage.getItem(key))?.split('@') ?? [];
  if (isPlaying(world) && since === need(world, Clock).since && /^\d{1,9}$/.test(seconds))
    queenerActions(world).setClock(Number(seconds));
}

/** Runs the clock while there is a game to play and nothing covers it. */
export function useClock(): void {
  const world = useWorld();

  useEffect(() => {
    const { setClock, amend, round } = queenerActions(world);

    function tick(): void {
      if (!isPlaying(world)) return withNote(world, (key) => sessionStorage.removeItem(key));
      if (document.hidden || isDialogOpen()) return;
      const { since, seconds } = need(world, Clock);
      setClock(seconds + 1);
      withNote(world, (key) => sessionStorage.setItem(key, `${since}@${seconds + 1}`));
    }

    // A tab that goes out of sight may be closing, and its notes with it.
    function save(): void {
      if (document.hidden && isPlaying(world) && round().moves.length > 0) amend();
    }

    const ticker = setInterval(tick, 1000);
    document.addEventListener('visibilitychange', save);
    return () => {
      clearInterval(ticker);
      document.removeEventListener('visibilitychange', save);
    };
  }, [world]);
}
