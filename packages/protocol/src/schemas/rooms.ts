// A body that depends on the games is a function of what the server knows of them.
import { isDay } from '@parlour/play';
import * as v from 'valibot';
import { Activity, Race } from './activities.ts';
import { body, flag, label, oneOf, or, wholeNumber } from './fields.ts';

const [NOT_DAY, NOT_SCORE] = [or({ code: 'not-day' }), or({ code: 'not-score' })];

export const DayText = v.pipe(v.string(NOT_DAY), v.check(isDay, NOT_DAY));

const Daily = v.object({ game: v.string(), day: v.string(), score: v.number(), assisted: v.boolean() });

export type DailyBody = Daily & { solution: unknown };

export const dailyBody = (games: string[]): v.GenericSchema<unknown, DailyBody> =>
  body({
    game: oneOf('game', games),
    day: DayText,
    score: v.pipe(v.number(NOT_SCORE), v.minValue(0, NOT_SCORE), v.maxValue(10_000_000, NOT_SCORE)),
    assisted: flag('assisted', false),
    /** Its form is the game's to check. */
    solution: v.unknown(),
  });

/** What a host may change of a member. */
export const MemberBody = body({
  name: v.optional(label('name')),
  role: v.optional(oneOf('role', ['host', 'cohost', 'member'] as const)),
});

export interface FredBody<Level = string> {
  mode: 'team' | 'duel';
  level: Level;
  lives: 1 | 3;
  players: string[];
}

const NOT_PLAYERS = or({ code: 'not-players' });

/** The first of `levels` is the default. */
export const fredBody = <Level extends string>(
  levels: readonly Level[],
  most: number,
): v.GenericSchema<unknown, FredBody<Level>> =>
  v.pipe(
    body({
      mode: oneOf('mode', ['team', 'duel'] as const),
      level: v.optional(oneOf<string>('level', levels), levels[0]),
      lives: v.optional(oneOf('lives', [1, 3] as const), 3),
      players: v.pipe(
        v.array(v.string(NOT_PLAYERS), NOT_PLAYERS),
        v.check((players) => new Set(players).size === players.length, NOT_PLAYERS),
      ),
    }),
    v.check(
      ({ mode, players = [] }) => players.length >= 2 && players.length <= (mode === 'duel' ? 2 : most),
      or({ code: 'seats', most }),
    ),
  ) as v.GenericSchema<unknown, FredBody<Level>>;

const WORDS = ['go', 'cheat', 'again', 'skip'] as const;
const move = v.union([v.number(), v.picklist(WORDS)], or({ code: 'not-move', known: WORDS }));

export const MoveBody = body({ step: wholeNumber(0, Infinity, { code: 'not-step' }), move });

const named = { id: v.string(), name: v.string() };
const heading = { ...named, code: v.string(), hostId: v.string() };

export const Fred = v.object({
  id: v.string(),
  /** How many moves have been made. */
  step: v.number(),
  players: v.array(v.string()),
  /** The host whose screen plays the sequence. */
  screen: v.string(),
  length: v.number(),
  last: v.nullable(v.object({ by: v.string(), move: v.nullable(move) })),
  game: v.unknown(),
});

export const Room = v.object({
  ...heading,
  cohostId: v.nullable(v.string()),
  you: v.string(),
  now: v.number(),
  members: v.array(v.object({ ...named, online: v.boolean() })),
  dailiesAt: v.number(),
  race: v.nullable(Race),
  /** Races that have ended, and have since been sent a win. */
  earlier: v.array(Race),
  /** Those that are open, newest first. */
  packs: v.array(Activity),
  /** Only for hosts. While it `isShut`, newcomers wait. */
  gate: v.nullable(
    v.object({ isShut: v.boolean(), waiting: v.array(v.object(named)), removed: v.array(v.object(named)) }),
  ),
  fred: v.nullable(Fred),
});

export const Rooms = v.object({ rooms: v.array(v.object({ ...heading, members: v.number() })) });

export const DailyTable = v.object({
  days: v.array(v.string()),
  members: v.array(v.object({ ...named, dailies: v.array(Daily) })),
});

/** Who can connect, and the addresses that others should open, likeliest first. */
export const Reach = v.object({
  reach: v.picklist(['network', 'loopback', 'offline', 'proxy']),
  urls: v.array(v.string()),
});

export type MemberBody = v.InferOutput<typeof MemberBody>;
export type MoveBody = v.InferOutput<typeof MoveBody>;
export type Daily = v.InferOutput<typeof Daily>;
export type DailyTable = v.InferOutput<typeof DailyTable>;

export type Fred<Game = unknown> = v.InferOutput<typeof Fred> & { game: Game };
export type Room = v.InferOutput<typeof Room>;
export type Member = Room['members'][number];
export type Listed = v.InferOutput<typeof Rooms>['rooms'][number];
export type Reach = v.InferOutput<typeof Reach>;

/** A room's stream, by the name of each event. */
export interface RoomEvents {
  room: Room;
  progress: { race: string; progress: Race['progress'] };
  ping: { now: number };
  end: { reason: 'closed' | 'removed' | 'left' | 'replaced' };
}
