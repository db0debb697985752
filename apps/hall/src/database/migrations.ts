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
];
