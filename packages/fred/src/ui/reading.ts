import { useQuery, useTrait, useWorld } from 'koota/react';
import { CurrentTurn, Dealt, Playback, Player, Standing, type Hold } from '../ecs/traits.ts';
import { runIndex, type Beat, type Run, type Setup, type Turn } from '../rules/index.ts';

export const useSetup = (): Setup => useTrait(useWorld(), Dealt) ?? Dealt.schema();

export const useTurn = (): Turn => useTrait(useWorld(), CurrentTurn) ?? CurrentTurn.schema();

/** How the player whose turn it is stands. */
export function useRun(): Run {
  const seat = runIndex(useSetup().mode, useTurn().seat);
  const player = useQuery(Player).find((each) => each.get(Player)?.seat === seat);
  return useTrait(player, Standing) ?? Standing.schema();
}

export function usePlayback(): { beat: Beat | undefined; hold: Hold } {
  const playback = useTrait(useWorld(), Playback);
  return { beat: playback?.beats[0], hold: playback?.hold ?? null };
}
