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
    /** A member who may do all but close the room and choose its hosts. */
    cohost: Id | null;
    /** When it was last changed. */
    active_at: Time;
    dailies_at: Generated<Time>;
    /** Newcomers wait for the host. */
    is_shut: Generated<Flag>;
  };
  /** `place` is the order of joining. */
  members: { room: Id; player: Id; place: number };
  /** What a room calls each who is or was in it. A name that `is_given` by a host does not follow the player's own. */
  roster: { room: Id; player: Id; name: string; is_given: Flag };
  /** Those whom the host has removed. */
  removals: { room: Id; player: Id };
  /** Those who have asked to join a room that is shut. */
  waiting: { room: Id; player: Id };
  dailies: { player: Id; day: string; game: string; score: number; assisted: Flag };
  activities: {
    id: Generated<Id>;
    room: Id;
    kind: 'race' | 'match' | 'pack';
    title: string | null;
    hints: Flag;
    ranks: Flag;
    set_at: Time;
    ended_at: Time | null;
  };
  rounds: {
    id: Generated<Id>;
    room: Id;
    activity: Id;
    /** Its place in the activity, from 0. */
    puzzle: number;
    game: string;
    board: string;
    /** JSON: the numbers that its game needs beside the board. */
    terms: string;
    title: string | null;
    /** Null in a pack, and until a match comes to it. */
    starts_at: Time | null;
    /** One of `SHOWING`. */
    showing: Generated<number>;
  };
  attempts: {
    round: Id;
    player: Id;
    done: number;
    total: number;
    /** The most that `done` has been, which it reached at `moved_at`. */
    best: number;
    assisted: Flag;
    moved_at: Time;
    seen_at: Time;
    won_at: Time | null;
    /** From the gun to the win. */
    ms: number | null;
    uncertain: Generated<Flag>;
  };
  /** `state` is JSON: a game that is not yet won, as its player's page last sent it. */
  boards: { round: Id; player: Id; state: string };
  /** `state` is JSON: the players by seat, the count of moves, the last of them and the referee's game. */
  fred_games: { id: Generated<Id>; room: Id; state: string };
  /** Requests counted against a limit, by a hash of whose they are. */
  counts: { key: string; ends_at: Time; count: number };
}

/** A room shows the race in hand, and those that were sent a win after they ended, until another game ends. */
export const SHOWING = { no: 0, inHand: 1, amended: 2 };

/** Each comes after those that it refers to, which is the order of a copy. */
// oxfmt-ignore
export const TABLES: (keyof Schema)[] = [
  'hall', 'players', 'devices', 'links', 'records', 'runs', 'designs', 'judgments', 'race', 'passes',
  'rooms', 'members', 'roster', 'removals', 'waiting', 'dailies', 'activities', 'rounds', 'attempts', 'boards',
  'fred_games', 'counts',
];

const IDS = new Set([
  'id',
  'player',
  'device',
  'design',
  'designer',
  'judge',
  'room',
  'host',
  'cohost',
  'activity',
  'round',
]);

/** Whether a column of a query's result is an id, and so is handed over as text. */
export const isId = (column: string): boolean => IDS.has(column) || column.endsWith('Id');
