import type { Attempt, Sheet } from '@parlour/protocol/schemas/activities';

/** Any shorter is only thinking. */
const LEAST_MS = 60_000;

/** Those who are here and have got no further on the puzzle that they last touched, longest first. */
export function stuckIn(
  { attempts, now }: Pick<Sheet, 'attempts' | 'now'>,
  isHere: (player: string) => boolean,
): Attempt[] {
  const latest = new Map<string, Attempt>();
  for (const each of attempts)
    if (each.seenAt >= (latest.get(each.player)?.seenAt ?? 0)) latest.set(each.player, each);
  return [...latest.values()]
    .filter(({ player, isWon, movedAt }) => isHere(player) && !isWon && now - movedAt >= LEAST_MS)
    .sort((a, b) => a.movedAt - b.movedAt);
}
