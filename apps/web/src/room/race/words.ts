import { selectOrdinal, t } from '@lingui/core/macro';
import { clockTime, isolated } from '@parlour/play/words';
import type { Race, Room } from '@parlour/protocol/schemas/rooms';
import { raceGames } from '../deliver.ts';
import { leadersWith, standingsOf, type Standing } from './places.ts';

const SPOKEN_PLACES = 4;

export const ordinal = (place: number): string =>
  selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' });

export function nameRace({ game, title }: Race): string {
  const name = raceGames.find(({ id }) => id === game)?.title ?? game;
  return title ? t`${name}: ${isolated(title)}` : name;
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
  const standings = standingsOf(room, room.race);
  if (standings.length === 0) return t`Nobody has begun yet.`;
  const nameOf = ({ id, name }: Standing): string => (id === room.you ? t`you` : isolated(name));
  const lines = leadersWith(room.you, standings, SPOKEN_PLACES).map(
    (each) => t`${ordinal(each.place)}, ${nameOf(each)}, ${describeScore(each)}.`,
  );
  const count = t`${room.race.results.length} of ${standings.length} finished.`;
  return [...(isLive ? [] : [t`When last connected:`]), ...lines, count].join(' ');
}

export const UNCERTAIN = t`A time is uncertain when the win was held up on its way, so that the server could not time it.`;

export const NOT_LOADED = t`The game could not be loaded. Reload the page once you are connected.`;
