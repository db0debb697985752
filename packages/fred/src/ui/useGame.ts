import { useActions, useTrait, useWorld } from 'koota/react';
import { fredActions } from '../ecs/actions.ts';
import { history } from '../ecs/history.ts';
import { Playback, type Hold } from '../ecs/traits.ts';
import type { Beat, Game } from '../rules/index.ts';

/** The game as its traits have it now, and the record that stood before this run. */
export function useGame(): Game & { bestBefore: number } {
  const world = useWorld();
  useTrait(world, history.Played);
  return { ...useActions(fredActions).game(), ...history.actions(world).round().ledger };
}

export function usePlayback(): { beat: Beat | undefined; hold: Hold } {
  const playback = useTrait(useWorld(), Playback);
  return { beat: playback?.beats[0], hold: playback?.hold ?? null };
}
