import { identityOf, nameKey } from '@hangman/engine';
import { insertRows, literal, lotsOf, type Script } from './script.ts';

const NEW_TABLES = `
  INSERT INTO language_dailies SELECT 'en', date, phrase FROM dailies;
  DROP TABLE dailies;
  ALTER TABLE language_dailies RENAME TO dailies;

  -- How long the room is kept. It is null until the sweep has read a room of an earlier format.
  ALTER TABLE rooms ADD COLUMN keeping TEXT;
  DROP TABLE idle_duels;
  DROP INDEX rooms_used_at;
  CREATE INDEX rooms_keeping ON rooms (keeping, used_at, code);

  -- What a sweep has found unused for too long, and when: by the wall clock, and by the game's.
  CREATE TABLE overdue (
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    last_use BIGINT NOT NULL,
    marked_at BIGINT NOT NULL,
    marked_on_game_clock BIGINT NOT NULL,
    PRIMARY KEY (kind, id)
  );

  -- Set if the words are one room's, and go with it
  ALTER TABLE word_sets ADD COLUMN room TEXT REFERENCES rooms ON DELETE CASCADE;
  DROP INDEX word_sets_report;
  CREATE INDEX word_sets_owner ON word_sets (report, room, used_at);
  CREATE INDEX word_sets_room ON word_sets (room) WHERE room IS NOT NULL;

  -- A duel's chat. Each of its two players is the hearer of a copy.
  CREATE TABLE messages (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    hearer INTEGER NOT NULL,
    id TEXT NOT NULL,
    number INTEGER NOT NULL,
    player INTEGER NOT NULL,
    text TEXT NOT NULL,
    unread INTEGER NOT NULL,
    PRIMARY KEY (code, hearer, id)
  );

  -- The one key with which every node signs its notices
  CREATE TABLE push_key (id INTEGER PRIMARY KEY, public_key TEXT NOT NULL, private_key TEXT NOT NULL);

  -- A browser that is told of a seat's moves. A notice waits to be sent while due_at, on the game clock, is set.
  CREATE TABLE subscriptions (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    token_hash TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    due_at BIGINT,
    queued_at BIGINT,
    -- The seat's last command when the notice was queued
    command TEXT,
    tries INTEGER,
    PRIMARY KEY (code, token_hash, endpoint)
  );
  CREATE INDEX subscriptions_due_at ON subscriptions (due_at) WHERE due_at IS NOT NULL;
  CREATE INDEX subscriptions_endpoint ON subscriptions (endpoint);

  -- The rooms in which someone waits for a stranger, and since when on the game clock
  CREATE TABLE waiters (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    language TEXT NOT NULL,
    token_hash TEXT NOT NULL,
    since BIGINT NOT NULL
  );

  CREATE TABLE classes (id TEXT PRIMARY KEY, key_hash TEXT NOT NULL, name TEXT NOT NULL, used_at BIGINT NOT NULL);
  CREATE INDEX classes_used_at ON classes (used_at, id);
  ALTER TABLE reports ADD COLUMN class TEXT REFERENCES classes ON DELETE CASCADE;
  CREATE INDEX reports_class ON reports (class, created_at) WHERE class IS NOT NULL;

  -- Homework and challenges are reports too, whose doc has what was set.
  ALTER TABLE reports ADD COLUMN kind TEXT NOT NULL DEFAULT 'lesson';
  DROP INDEX reports_used_at;
  CREATE INDEX reports_kind ON reports (kind, used_at, id) WHERE room IS NULL;

  CREATE TABLE people (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    -- Set for a guest, who is known in this report alone
    report TEXT REFERENCES reports ON DELETE CASCADE,
    -- Set for a pupil, whose code is sealed with the class's key so that the teacher can print it again
    class TEXT REFERENCES classes ON DELETE CASCADE,
    sealed_code TEXT,
    -- Set for a pupil, and for a learner with no class
    code_hash TEXT,
    -- Set for a learner with no class
    used_at BIGINT
  );
  CREATE INDEX people_class ON people (class) WHERE class IS NOT NULL;
  CREATE UNIQUE INDEX people_code_hash ON people (code_hash) WHERE code_hash IS NOT NULL;
  CREATE INDEX people_used_at ON people (used_at, id) WHERE used_at IS NOT NULL;
  CREATE INDEX people_report ON people (report) WHERE report IS NOT NULL;

  -- Set for a learner's practice on one list, in which each sitting is a go
  ALTER TABLE reports ADD COLUMN learner TEXT REFERENCES people ON DELETE CASCADE;
  CREATE INDEX reports_learner ON reports (learner) WHERE learner IS NOT NULL;

  -- A player is one person's go. That of homework has its room's code and token, which outlast the room.
  ALTER TABLE report_players ADD COLUMN person TEXT REFERENCES people ON DELETE CASCADE;
  ALTER TABLE report_players ADD COLUMN finished INTEGER NOT NULL DEFAULT 1;
  -- The report's, when the player last changed
  ALTER TABLE report_players ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
  -- How they typed their name at a second try
  ALTER TABLE report_players ADD COLUMN alias TEXT;
  ALTER TABLE report_players ADD COLUMN code TEXT;
  ALTER TABLE report_players ADD COLUMN token_hash TEXT;
  CREATE INDEX report_players_person ON report_players (person);
  CREATE INDEX report_players_code ON report_players (code) WHERE code IS NOT NULL;

  CREATE TABLE results (
    report TEXT NOT NULL,
    player TEXT NOT NULL,
    number INTEGER NOT NULL,
    language TEXT NOT NULL,
    -- The phrase in lower case
    word TEXT NOT NULL,
    played_at BIGINT NOT NULL,
    outcome TEXT,
    -- What was typed where the word was spelled, and whether that was right
    typed TEXT,
    spelled INTEGER,
    doc TEXT NOT NULL,
    PRIMARY KEY (report, player, number),
    FOREIGN KEY (report, player) REFERENCES report_players ON DELETE CASCADE
  );
`;

const OLD_TABLES = `
  DROP TABLE report_results;
  DROP TABLE assignments;
  DROP TABLE challenge_results;
  DROP TABLE challenges;
  ALTER TABLE report_players DROP COLUMN doc;
  ALTER TABLE pupil_rooms DROP COLUMN practice;
`;

const PEOPLE = 'people (id, name, report)';
const RESULTS = 'results (report, player, number, language, word, played_at, outcome, doc)';

interface Doc {
  id: string;
  doc: string;
}

async function mergeHomework(script: Script): Promise<void> {
  for await (const { rows } of lotsOf<Doc>(script, 'assignments')) {
    for (const { id, doc } of rows) {
      const { name, ...set } = JSON.parse(doc);
      const merged = literal(JSON.stringify({ title: name, ...set }));
      await script.run(
        `UPDATE report_players SET finished = 0 WHERE report = ${literal(id)} AND ${Number(set.count)} >
         (SELECT COUNT(*) FROM report_results WHERE report = report_players.report AND player = report_players.id)`,
      );
      await script.run(`UPDATE reports SET kind = 'homework', doc = ${merged} WHERE id = ${literal(id)}`);
    }
  }
}

/** Format 2 reported the starts of homework under one name as one pupil's, so they stay so. */
async function findPeople(script: Script, among: string): Promise<void> {
  const players = await script.read<Doc & { report: string; kind: string }>(
    `SELECT report, players.id, players.doc, kind FROM report_players AS players JOIN reports ON reports.id = report
     WHERE report ${among} ORDER BY arrival, players.id`,
  );
  const people = new Map<string, [id: string, name: string, report: string]>();
  const repeats: string[] = [];
  for (const { report, id, doc, kind } of players) {
    const { name } = JSON.parse(doc);
    const key = `${report} ${kind === 'homework' ? nameKey(name) : id}`;
    const [known] = people.get(key) ?? [];
    if (known)
      repeats.push(
        `person = ${literal(known)}, alias = ${literal(name)} WHERE report = ${literal(report)} AND id = ${literal(id)}`,
      );
    else people.set(key, [`${report}.${id}`, name, report]);
  }
  await insertRows(script, PEOPLE, [...people.values()]);
  for (const repeat of repeats) await script.run(`UPDATE report_players SET ${repeat}`);
  await script.run(
    `UPDATE report_players SET person = report || '.' || id WHERE report ${among} AND person IS NULL`,
  );
}

/** Format 2 kept only the time of a player's last word, which stands for them all. */
async function moveResults(script: Script, among: string): Promise<void> {
  const rows = await script.read<{
    report: string;
    player: string;
    number: number;
    played_at: number;
    doc: string;
  }>(
    `SELECT old.report, player, number, played_at, old.doc FROM report_results AS old
     JOIN report_players AS players ON players.report = old.report AND id = player WHERE old.report ${among}`,
  );
  const results = rows.map(({ report, player, number, played_at, doc }) => {
    const { language, outcome, ...rest } = JSON.parse(doc);
    const word = identityOf(rest.phrase, language);
    return [report, player, number, language, word, played_at, outcome, JSON.stringify(rest)];
  });
  await insertRows(script, RESULTS, results);
}

async function noteHomeworkTokens(script: Script, among: string): Promise<void> {
  const rooms = await script.read<{ report: string; player: string; code: string; doc: string }>(
    `SELECT report, player, rooms.code, doc FROM pupil_rooms JOIN rooms ON rooms.code = pupil_rooms.code
     WHERE report ${among} AND practice = 0`,
  );
  for (const { report, player, code, doc } of rooms) {
    // The document is not parsed, as one damaged room must not stop the upgrade.
    const tokenHash = /"tokenHash":"([\w-]+)"/.exec(doc)?.[1] ?? null;
    await script.run(
      `UPDATE report_players SET code = ${literal(code)}, token_hash = ${literal(tokenHash)}
       WHERE report = ${literal(report)} AND id = ${literal(player)}`,
    );
  }
}

async function moveChallenges(script: Script): Promise<void> {
  await script.run(`
    INSERT INTO reports (id, kind, key_hash, revision, created_at, updated_at, used_at, doc)
    SELECT id, 'challenge', key_hash, 1, used_at, used_at, used_at, doc FROM challenges`);
  for await (const { rows, among } of lotsOf<Doc>(script, 'challenges')) {
    const challenges = new Map(rows.map(({ id, doc }) => [id, JSON.parse(doc)]));
    const tries = await script.read<{ challenge: string; code: string; started_at: number; doc: string }>(
      `SELECT * FROM challenge_results WHERE challenge ${among}`,
    );
    const moved = tries.map(({ challenge: id, code, started_at: at, doc }) => {
      const { name, status, ...rest } = JSON.parse(doc);
      const { phrase } = challenges.get(id).entry;
      const { language } = challenges.get(id).settings;
      return {
        person: [`${id}.${code}`, name, id],
        player: [id, code, `${id}.${code}`, 0, at, at, ''],
        result: [
          id,
          code,
          1,
          language,
          identityOf(phrase, language),
          at,
          status,
          JSON.stringify({ phrase, ...rest }),
        ],
      };
    });
    const players = 'report_players (report, id, person, arrival, started_at, played_at, doc)';
    await insertRows(
      script,
      PEOPLE,
      moved.map(({ person }) => person),
    );
    await insertRows(
      script,
      players,
      moved.map(({ player }) => player),
    );
    await insertRows(
      script,
      RESULTS,
      moved.map(({ result }) => result),
    );
  }
}

/** People get ids, and the results of lessons, homework and challenges move to one table. */
export async function toFormat3(script: Script): Promise<void> {
  await script.run(NEW_TABLES);
  await mergeHomework(script);
  for await (const { among } of lotsOf(script, 'reports')) {
    await findPeople(script, among);
    await moveResults(script, among);
    await noteHomeworkTokens(script, among);
  }
  await moveChallenges(script);
  await script.run(OLD_TABLES);
}
