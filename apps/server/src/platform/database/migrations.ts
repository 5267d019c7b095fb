/** The version of the tables and of the documents in them. */
export const STORE_FORMAT = 1;

export const TABLES = `
  CREATE TABLE hangman (format INTEGER NOT NULL, game_time BIGINT NOT NULL, wall_time BIGINT NOT NULL);
  INSERT INTO hangman VALUES (${STORE_FORMAT}, 0, 0);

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

/** Stops at a database that this release must not touch. */
export function checkFormat(format: unknown): void {
  if (format === STORE_FORMAT) return;
  throw new Error(
    typeof format === 'number' && format > STORE_FORMAT
      ? `a newer release of Hangman wrote it (format ${format}; this release reads format ${STORE_FORMAT})`
      : 'its format is unknown',
  );
}
