import type { Generated, GeneratedAlways } from 'kysely';

/** A whole number in the database, and text everywhere else. */
type Id = string;
type Flag = number;
/** Milliseconds since 1970. */
type Time = number;

/** The tables as the latest migration leaves them. */
export interface Schema {
  /** One row. */
  hall: {
    /** Starts the first unsettled week. Null in a hall that nobody has visited. */
    week: Time | null;
    /** Counts events, to say which came first. */
    moment: number;
    /** When a design was last opened or judged. */
    used_at: Time;
    /** JSON: the weeks that were open when the clock went back. */
    left_weeks: string;
  };
  players: {
    id: Generated<Id>;
    name: string;
    /** The same for names that read alike, among which `namesake` numbers the players from 1. */
    name_key: string;
    namesake: number;
    /** Random: unlike an id, no other player anywhere has it. */
    mark: string;
    joined_at: Time;
    /** The sum of their records'. */
    bytes: Generated<number>;
  };
  devices: {
    id: Generated<Id>;
    player: Id;
    token_hash: string;
    browser: string | null;
    system: string | null;
    added_at: Time;
  };
  links: { code_hash: string; device: Id; ends_at: Time };
  /** `change` numbers a player's changes in order. `versions` is JSON. */
  records: { player: Id; key: string; change: number; bytes: number; versions: string };
  /** The last of a player's changes that each run of the server wrote. */
  runs: { player: Id; run: string; change: number };
  /** Open designs only. */
  designs: {
    id: Generated<Id>;
    designer: Id;
    title: string;
    board: string;
    layout: string;
    swaps: number;
    opened_at: Time;
    score: Generated<number>;
    judgments: Generated<number>;
    qualified: GeneratedAlways<Flag>;
    /** The moment at which the score last moved. */
    reached: number;
  };
  judgments: { design: Id; judge: Id; rating: number; judged_at: Time };
  /** The best design of each designer who has yet to pass, copied here so that one index orders them. */
  race: { design: Id; designer: Id; qualified: Flag; score: number; reached: number };
  /** A pass outlives its design, so it keeps a copy of what it was won with. */
  passes: {
    designer: Id;
    week: Time;
    place: number;
    design: Id;
    title: string | null;
    score: number;
    judgments: number;
    /** The hall's, when the pass was given. */
    used_at: Time;
    /** It does not count, as the clock has gone back to before it. */
    aside: Generated<Flag>;
  };
  rooms: {
    id: Generated<Id>;
    code: string;
    name: string;
    host: Id;
    /** When it was last changed. */
    active_at: Time;
    dailies_at: Generated<Time>;
    /** Newcomers wait for the host. */
    is_shut: Generated<Flag>;
  };
  /** `place` is the order of joining. */
  members: { room: Id; player: Id; place: number };
  /** Those whom the host has removed. */
  removals: { room: Id; player: Id };
  /** Those who have asked to join a room that is shut. */
  waiting: { room: Id; player: Id };
  dailies: { player: Id; day: string; game: string; score: number; assisted: Flag };
  room_races: {
    id: Generated<Id>;
    room: Id;
    game: string;
    board: string;
    /** JSON: the numbers that its game needs beside the board. */
    terms: string;
    title: string | null;
    starts_at: Time;
    /** Null for the race in hand. */
    ended_at: Time | null;
    /** It was sent a win after it ended, and no other game has ended since. */
    is_amended: Generated<Flag>;
  };
  race_results: { race: Id; player: Id; ms: number; assisted: Flag; uncertain: Generated<Flag> };
  /** `state` is JSON: the players by seat, the count of moves, the last of them and the referee's game. */
  fred_games: { id: Generated<Id>; room: Id; state: string };
  /** Requests counted against a limit, by a hash of whose they are. */
  counts: { key: string; ends_at: Time; count: number };
}

/** Each comes after those that it refers to, which is the order of a copy. */
// oxfmt-ignore
export const TABLES: (keyof Schema)[] = [
  'hall', 'players', 'devices', 'links', 'records', 'runs', 'designs', 'judgments', 'race', 'passes',
  'rooms', 'members', 'removals', 'waiting', 'dailies', 'room_races', 'race_results', 'fred_games', 'counts',
];

const IDS = new Set(['id', 'player', 'device', 'design', 'designer', 'judge', 'room', 'host', 'race']);

/** Whether a column of a query's result is an id, and so is handed over as text. */
export const isId = (column: string): boolean => IDS.has(column) || column.endsWith('Id');
