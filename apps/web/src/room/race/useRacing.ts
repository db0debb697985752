import type { Racing } from '@parlour/ui';
import { useEffect, useState } from 'react';
import { loadRacing } from '../games.ts';
import type { RaceGame } from '../types.ts';

/** A game's code, once it has come. */
export function useRacing(game: RaceGame): { racing?: Racing; hasFailed?: boolean } {
  const [loaded, setLoaded] = useState<{ game?: RaceGame; racing?: Racing; hasFailed?: boolean }>({});
  useEffect(() => {
    let isWanted = true;
    loadRacing(game).then(
      (racing) => isWanted && setLoaded({ game, racing }),
      () => isWanted && setLoaded({ game, hasFailed: true }),
    );
    return () => void (isWanted = false);
  }, [game]);
  return loaded.game === game ? loaded : {};
}
