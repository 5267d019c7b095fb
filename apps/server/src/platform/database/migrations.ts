import { toFormat3 } from './format-3.ts';
import type { Script } from './script.ts';

const FORMAT_1 = `
  CREATE TABLE hangman (format INTEGER NOT NULL, game_time BIGINT NOT NULL, wall_time BIGINT NOT NULL);
  INSERT INTO hangman VALUES (1, 0, 0);

  CREATE TABLE nodes (id TEXT PRIMARY KEY, seen_at BIGINT NOT NULL);

  CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    wake_at BIGINT,
    used_at BIGINT NOT NULL,
    doc TEXT NOT NULL
  );
  CREATE INDEX rooms_wake_at ON rooms (wake_at) WHERE wake_at IS NOT NULL;
  CREATE INDEX rooms_used_at ON rooms (used_at);

  CREATE TABLE rounds (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    doc TEXT NOT NULL,
    PRIMARY KEY (code, number)
  );

  CREATE TABLE dailies (date TEXT PRIMARY KEY, phrase TEXT NOT NULL);

  CREATE TABLE challenges (id TEXT PRIMARY KEY, key_hash TEXT NOT NULL, used_at BIGINT NOT NULL, doc TEXT NOT NULL);

  CREATE TABLE challenge_results (
    challenge TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    code TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    doc TEXT NOT NULL,
    PRIMARY KEY (challenge, code)
  );

  CREATE TABLE lists (
    id TEXT PRIMARY KEY,
    key_hash TEXT NOT NULL,
    name TEXT NOT NULL,
    unseen INTEGER NOT NULL,
    version TEXT NOT NULL,
    used_at BIGINT NOT NULL
  );
  CREATE INDEX lists_used_at ON lists (used_at);

  CREATE TABLE list_versions (
    list TEXT NOT NULL,
    version TEXT NOT NULL,
    live INTEGER NOT NULL,
    keep_until BIGINT NOT NULL,
    bytes INTEGER NOT NULL,
    doc TEXT NOT NULL,
    PRIMARY KEY (list, version)
  );
  CREATE INDEX list_versions_keep_until ON list_versions (keep_until) WHERE live = 0;

  CREATE TABLE list_parts (
    list TEXT NOT NULL,
    version TEXT NOT NULL,
    number INTEGER NOT NULL,
    part TEXT NOT NULL,
    PRIMARY KEY (list, version, number),
    FOREIGN KEY (list, version) REFERENCES list_versions ON DELETE CASCADE
  );
`;

// Rooms are not rewritten here: each is upgraded when it is next read.
const FORMAT_2 = `
  ALTER TABLE lists RENAME COLUMN unseen TO entries_hidden;

  -- The daily words of languages other than English
  CREATE TABLE language_dailies (
    language TEXT NOT NULL,
    date TEXT NOT NULL,
    phrase TEXT NOT NULL,
    PRIMARY KEY (language, date)
  );

  -- A round that was played on a script's keyboard is replayed on that keyboard as it then was.
  UPDATE rounds SET doc = REPLACE(doc, '","accents":', '-x-v1","accents":') WHERE doc LIKE '%"language":"und-%';

  CREATE TABLE reports (
    id TEXT PRIMARY KEY,
    -- A lesson's code, which a later room may have too
    code TEXT,
    -- Set if the report lasts only as long as the room
    room TEXT REFERENCES rooms ON DELETE CASCADE,
    key_hash TEXT NOT NULL,
    revision INTEGER NOT NULL,
    created_at BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    used_at BIGINT NOT NULL,
    doc TEXT NOT NULL
  );
  CREATE INDEX reports_code ON reports (code);
  CREATE INDEX reports_room ON reports (room) WHERE room IS NOT NULL;
  CREATE INDEX reports_used_at ON reports (used_at) WHERE room IS NULL;

  CREATE TABLE report_players (
    report TEXT NOT NULL REFERENCES reports ON DELETE CASCADE,
    id TEXT NOT NULL,
    arrival INTEGER NOT NULL,
    started_at BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    doc TEXT NOT NULL,
    PRIMARY KEY (report, id)
  );

  CREATE TABLE report_results (
    report TEXT NOT NULL,
    player TEXT NOT NULL,
    number INTEGER NOT NULL,
    doc TEXT NOT NULL,
    PRIMARY KEY (report, player, number),
    FOREIGN KEY (report, player) REFERENCES report_players ON DELETE CASCADE
  );

  -- A room whose report is null has lost its pupil, and is to be deleted.
  CREATE TABLE pupil_rooms (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    report TEXT,
    player TEXT,
    practice INTEGER NOT NULL,
    FOREIGN KEY (report, player) REFERENCES report_players ON DELETE SET NULL
  );
  CREATE INDEX pupil_rooms_player ON pupil_rooms (report, player);

  CREATE TABLE assignments (id TEXT PRIMARY KEY REFERENCES reports ON DELETE CASCADE, doc TEXT NOT NULL);

  CREATE TABLE word_sets (
    id TEXT PRIMARY KEY,
    report TEXT REFERENCES reports ON DELETE CASCADE,
    used_at BIGINT NOT NULL,
    doc TEXT NOT NULL
  );
  CREATE INDEX word_sets_report ON word_sets (report, used_at);

  -- Rooms that were found to be duels when other rooms of their age expired
  CREATE TABLE idle_duels (code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, revision INTEGER NOT NULL);

  -- The version of an own list that a room's running round reads
  CREATE TABLE list_uses (code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, list TEXT NOT NULL, version TEXT NOT NULL);
  CREATE INDEX list_uses_version ON list_uses (list, version);

  CREATE TABLE keyrings (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    used_at BIGINT NOT NULL,
    bytes INTEGER NOT NULL,
    sealed TEXT NOT NULL
  );
  CREATE INDEX keyrings_used_at ON keyrings (used_at, bytes);
`;

type Migration = (session: Script) => Promise<unknown>;

/**
 * Each takes the database from the format before it to its own, in SQL that both databases understand. A new
 * database runs them all. One that has been released never changes: add another.
 */
export const MIGRATIONS: readonly Migration[] = [
  (session) => session.run(FORMAT_1),
  (session) => session.run(FORMAT_2),
  toFormat3,
];

/** The version of the tables and of the documents in them. */
export const STORE_FORMAT = MIGRATIONS.length;
