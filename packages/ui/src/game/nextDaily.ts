import { addDays, localDay, type Day } from '@parlour/play';
import { dailyId, progressOf } from '@parlour/play/storage';

/** The path of the daily to play after this one: today's that are unsolved, then back through this game's archive. */
export function nextDaily(dailyGames: readonly string[], game: string, day?: Day): string {
  const today = localDay(new Date());
  const isWaiting = (other: string, on: Day): boolean =>
    !(other === game && on === day) && !progressOf(other).read()[dailyId(on)];
  const at = Math.max(0, dailyGames.indexOf(game));
  const todays = [...dailyGames.slice(at), ...dailyGames.slice(0, at)].find((other) =>
    isWaiting(other, today),
  );
  if (todays) return `/${todays}?daily=${today}`;
  let earlier = day && day < today ? day : today;
  while (!isWaiting(game, earlier)) earlier = addDays(earlier, -1);
  return `/${game}?daily=${earlier}`;
}
