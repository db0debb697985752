import { selectOrdinal, t } from '@lingui/core/macro';
import { clockTime, FULL_STOP, isolated } from '@parlour/play/words';
import type { Activity, Attempt, Race } from '@parlour/protocol/schemas/activities';
import type { Room } from '@parlour/protocol/schemas/rooms';
import { raceGames } from '../deliver.ts';
import { isHost } from '../hosts.ts';
import { fieldOf, leadersWith, standingsOf, type Standing } from './places.ts';

const SPOKEN_PLACES = 4;

export const ordinal = (place: number): string =>
  selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' });

export function nameRound({ game, title }: Pick<Race, 'game' | 'title'>): string {
  const name = raceGames.find(({ id }) => id === game)?.title ?? game;
  return title ? t`${name}: ${isolated(title)}` : name;
}

export function nameRace(race: Race): string {
  if (!race.match) return nameRound(race);
  const { title, round, rounds } = race.match;
  return t`${isolated(title)}, round ${round + 1} of ${rounds}`;
}

export const nameActivity = (activity: Activity): string =>
  activity.kind === 'race' ? nameRound(activity) : isolated(activity.title ?? '');

export const describeSolved = (solved: number, total: number): string => t`${solved} of ${total} solved`;

export const describeFinished = (room: Room, race: Race): string =>
  t`${race.results.length} of ${fieldOf(room, race)} finished`;

export function describeAttempt(
  attempt?: Pick<Attempt, 'isWon' | 'assisted' | 'done' | 'total' | 'seconds'>,
): string {
  if (!attempt) return t`Not begun`;
  const { isWon, assisted, done, total, seconds } = attempt;
  if (!isWon) return assisted ? t`${done} of ${total}, with help` : t`${done} of ${total}`;
  if (seconds === undefined) return assisted ? t`Solved, with help` : t`Solved`;
  const time = clockTime(seconds);
  return assisted ? t`Solved in ${time}, with help` : t`Solved in ${time}`;
}

export function describeReplacing({ race, fred }: Room): string | undefined {
  if (race) return race.match ? t`This ends the room’s match.` : t`This ends the room’s present race.`;
  return fred ? t`This ends the room’s game of Fred.` : undefined;
}

export function describeScore({ result, done, total, isAway }: Standing): string {
  if (!result) return isAway ? t`${done} of ${total}, away` : t`${done} of ${total}`;
  const time = clockTime(result.seconds);
  if (result.uncertain) return result.assisted ? t`${time}, uncertain, with help` : t`${time}, uncertain`;
  return result.assisted ? t`${time}, with help` : time;
}

/** The leaders and the player, however many are racing. */
export function describeRace(room: Room, isLive: boolean): string {
  if (!room.race) return t`There is no race.`;
  if (!room.race.ranks)
    return isHost(room) ? describeFinished(room, room.race) : t`The host has hidden the ranks.`;
  const standings = standingsOf(room, room.race);
  if (standings.length === 0) return t`Nobody has begun yet.`;
  const nameOf = ({ id, name }: Standing): string => (id === room.you ? t`you` : isolated(name));
  const lines = leadersWith(room.you, standings, SPOKEN_PLACES).map(
    (each) => t`${ordinal(each.place)}, ${nameOf(each)}, ${describeScore(each)}.`,
  );
  const count = `${describeFinished(room, room.race)}${FULL_STOP}`;
  return [...(isLive ? [] : [t`When last connected:`]), ...lines, count].join(' ');
}

export const UNCERTAIN = t`A time is uncertain when the win was held up on its way, so that the server could not time it.`;

export const HOSTS_SEE = t`The host can see your board.`;

export const NO_HINTS = t`Hints are off.`;

export const NOT_LOADED = t`The game could not be loaded. Reload the page once you are connected.`;
