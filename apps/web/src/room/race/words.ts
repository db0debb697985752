import { clockTime, isolated } from '@parlour/play';
import { GAMES } from '../games.ts';
import type { Race, Room } from '../types.ts';
import { leadersWith, standingsOf, type Standing } from './places.ts';

const SPOKEN_PLACES = 4;
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };
const ordinals = new Intl.PluralRules('en-GB', { type: 'ordinal' });

export const ordinal = (place: number): string => `${place}${SUFFIXES[ordinals.select(place)]}`;

export const nameRace = ({ game, title }: Race): string =>
  title ? `${GAMES[game].title}: ${isolated(title)}` : GAMES[game].title;

export const describeScore = ({ result, done, total, isAway }: Standing): string =>
  result
    ? `${clockTime(result.seconds)}${result.assisted ? ', with help' : ''}`
    : `${done} of ${total}${isAway ? ', away' : ''}`;

/** The leaders and the player, however many are racing. */
export function describeRace(room: Room, isLive: boolean): string {
  if (!room.race) return 'There is no race.';
  const standings = standingsOf(room, room.race);
  if (standings.length === 0) return 'Nobody has begun yet.';
  const lines = leadersWith(room.you, standings, SPOKEN_PLACES).map(
    (each) =>
      `${ordinal(each.place)}, ${each.id === room.you ? 'you' : isolated(each.name)}, ${describeScore(each)}.`,
  );
  const count = `${room.race.results.length} of ${standings.length} finished.`;
  return [...(isLive ? [] : ['When last connected:']), ...lines, count].join(' ');
}

export const WAITING =
  'Your solution is kept, and is sent as soon as the server answers. Your time runs until then.';

export const LIFTED = 'A table cleared with a lift does not count in a race.';

export const STAY = 'Leave the race to open another puzzle.';

export const NOT_LOADED = 'The game could not be loaded. Reload the page once you are connected.';
