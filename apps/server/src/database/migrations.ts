/**
 * Migration N takes the database from version N − 1 to N, which `user_version` records.
 * Add to the end, and never edit one that has been released. Times are milliseconds since 1970.
 */
export const MIGRATIONS: readonly string[] = [
  `
  -- One row. "week" starts the first unsettled week; "moment" counts events, to say which came first.
  CREATE TABLE hall (week INTEGER, moment INTEGER NOT NULL) STRICT;
  INSERT INTO hall VALUES (NULL, 0);

  CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    joined_at INTEGER NOT NULL
  ) STRICT;

  -- Open designs only. "score" and "judgments" are running totals; "reached" is when the score last moved.
  CREATE TABLE designs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    designer INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    title TEXT NOT NULL,
    board TEXT NOT NULL,
    layout TEXT NOT NULL UNIQUE,
    swaps INTEGER NOT NULL,
    opened_at INTEGER NOT NULL,
    score INTEGER NOT NULL DEFAULT 0,
    judgments INTEGER NOT NULL DEFAULT 0,
    qualified INTEGER GENERATED ALWAYS AS (score > 0 AND judgments >= 3) STORED,
    reached INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX designs_by_new ON designs (-id);
  CREATE INDEX designs_by_best ON designs (id - score * 4294967296);
  CREATE INDEX designs_by_need ON designs (id + judgments * 4294967296);
  CREATE INDEX designs_by_designer ON designs (designer, score DESC, qualified DESC, reached);

  CREATE TABLE judgments (
    design INTEGER NOT NULL REFERENCES designs ON DELETE CASCADE,
    judge INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rating INTEGER NOT NULL CHECK (rating BETWEEN 1 AND 5),
    judged_at INTEGER NOT NULL,
    PRIMARY KEY (design, judge)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX judgments_by_judge ON judgments (judge);

  -- The best design of each designer who has yet to pass, copied here so that one index orders them.
  CREATE TABLE race (
    design INTEGER PRIMARY KEY REFERENCES designs ON DELETE CASCADE,
    designer INTEGER NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    qualified INTEGER NOT NULL,
    score INTEGER NOT NULL,
    reached INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX race_by_place ON race (qualified DESC, score DESC, reached);

  -- A pass outlives its design, so it keeps a copy of what it was won with.
  CREATE TABLE passes (
    designer INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    week INTEGER NOT NULL,
    place INTEGER NOT NULL,
    design INTEGER NOT NULL,
    title TEXT,
    score INTEGER NOT NULL,
    judgments INTEGER NOT NULL,
    UNIQUE (week, place)
  ) STRICT;
  `,
  `
  -- A designer races with their best qualified design, even when an unqualified one has more points.
  CREATE INDEX designs_by_standing ON designs (designer, qualified DESC, score DESC, reached);
  UPDATE race SET (design, qualified, score, reached) = (
    SELECT id, qualified, score, reached FROM designs WHERE designs.designer = race.designer
    ORDER BY qualified DESC, score DESC, reached LIMIT 1
  );
  `,
  `
  -- "active_at" is when a member last opened or changed the room, to within an hour.
  CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    host INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    active_at INTEGER NOT NULL,
    dailies_at INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX rooms_by_host ON rooms (host);
  CREATE INDEX rooms_by_activity ON rooms (active_at);

  -- In order of joining, by rowid.
  CREATE TABLE members (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    UNIQUE (room, player)
  ) STRICT;
  CREATE INDEX members_by_player ON members (player);

  -- Those whom the host has removed since the code last changed.
  CREATE TABLE removals (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (room, player)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE dailies (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    score REAL NOT NULL,
    assisted INTEGER NOT NULL,
    PRIMARY KEY (player, day, game)
  ) STRICT, WITHOUT ROWID;

  -- A room keeps only its latest race or game of Fred.
  CREATE TABLE room_races (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room INTEGER NOT NULL UNIQUE REFERENCES rooms ON DELETE CASCADE,
    game TEXT NOT NULL,
    board TEXT NOT NULL,
    swaps INTEGER,
    title TEXT,
    starts_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE race_results (
    race INTEGER NOT NULL REFERENCES room_races ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    ms INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    UNIQUE (race, player)
  ) STRICT;

  -- "state" is JSON: the players by seat, the count of moves, the last of them and the referee's game.
  CREATE TABLE fred_games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room INTEGER NOT NULL UNIQUE REFERENCES rooms ON DELETE CASCADE,
    state TEXT NOT NULL
  ) STRICT;
  `,
  `
  -- "terms" is JSON: the numbers that a race's game needs beside the board.
  ALTER TABLE room_races ADD COLUMN terms TEXT NOT NULL DEFAULT '{}';
  UPDATE room_races SET terms = json_object('swaps', swaps) WHERE swaps IS NOT NULL;
  ALTER TABLE room_races DROP COLUMN swaps;
  `,
  `
  -- Each of a player's devices has a token of its own.
  CREATE TABLE devices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    token_hash TEXT NOT NULL UNIQUE,
    browser TEXT,
    system TEXT,
    added_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX devices_by_player ON devices (player);
  INSERT INTO devices (player, token_hash, added_at) SELECT id, token_hash, joined_at FROM players;

  -- "mark" is random: unlike an id, no other player anywhere has it. "bytes" is the sum of their records'.
  ALTER TABLE players RENAME COLUMN token_hash TO mark;
  UPDATE players SET mark = lower(hex(randomblob(16)));
  ALTER TABLE players ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE links (
    code_hash TEXT PRIMARY KEY,
    device INTEGER NOT NULL REFERENCES devices ON DELETE CASCADE,
    ends_at INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- "change" numbers a player's changes in order. "versions" is JSON.
  CREATE TABLE records (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    key TEXT NOT NULL,
    change INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    versions TEXT NOT NULL,
    UNIQUE (player, key)
  ) STRICT;
  CREATE INDEX records_by_change ON records (player, change);

  -- The last of a player's changes that each run of the server wrote.
  CREATE TABLE runs (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    run TEXT NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (player, run)
  ) STRICT, WITHOUT ROWID;
  `,
];
