import { DAILY_LANGUAGES } from '@hangman/engine';
import { dailyWords } from '@hangman/words';
import { expect, test, vi } from 'vitest';
import { DailyStore } from '../src/puzzles/daily-store.ts';
import { connect, post, request, startServer } from './client.ts';
import { describeStores, inDatabase } from './stores.ts';

const DAY = 86_400_000;
const dateAgo = (days) => new Date(Date.now() - days * DAY).toISOString().slice(0, 10);

describeStores((database) => {
  test('everyone’s figures show from the fifth result, outlast the rooms, and hold no name', async () => {
    const db = await database();
    const server = await startServer([], { db });
    const date = dateAgo(0);
    await inDatabase(db, (store) => store.write(["INSERT INTO dailies VALUES ('en', ?, 'ox')", date]));
    const figures = async (day = `en/${date}`) => (await request(server, `api/daily/${day}/results`)).body;
    async function play(letters) {
      const player = await connect(server, await post(server, 'api/daily', { name: 'Ada', date }));
      for (const letter of letters) await player.act('guess', { letter });
    }
    for (const letters of ['OX', 'XO', 'ABOX', 'ABCDEF', 'A']) await play(letters);
    expect(await figures()).toEqual({ played: 4 });
    await play('AOX');
    await inDatabase(db, async (store) => {
      await store.write(['DELETE FROM rooms']);
      for (const table of ['people', 'reports', 'report_players', 'results'])
        expect(JSON.stringify(await store.read(`SELECT * FROM ${table}`))).not.toMatch(/\bAda\b/);
    });
    expect(await figures()).toEqual({ played: 5, spread: { solved: [2, 1, 1, 0, 0, 0], lost: 1 } });
    expect(await figures(`de/${date}`)).toEqual({ played: 0 });
    expect((await figures('en/today')).error.code).toBe('bad_request');
  });

  test('a date’s word is picked once, and the picker is told the last 365', async () => {
    await inDatabase(await database(), async (db) => {
      const days = Array.from({ length: 400 }, (_, index) => index + 1);
      await db.write(
        ...days.map((day) => ["INSERT INTO dailies VALUES ('en', ?, ?)", dateAgo(day), `day ${day}`]),
      );
      const store = new DailyStore(db);
      const pick = vi.fn(() => 'walnut');
      expect([
        await store.phrase('en', dateAgo(0), pick),
        await store.phrase('en', dateAgo(0), pick),
      ]).toEqual(['walnut', 'walnut']);
      expect(pick.mock.calls).toEqual([[days.slice(0, 365).map((day) => `day ${day}`)]]);
    });
  });

  test('each language has its own word for a date, and its own past', async () => {
    await inDatabase(await database(), async (db) => {
      const store = new DailyStore(db);
      await store.phrase('en', dateAgo(1), () => 'walnut');
      await store.phrase('de', dateAgo(1), () => 'Walnuss');
      const pick = vi.fn(() => 'Taube');
      expect(await store.phrase('de', dateAgo(0), pick)).toBe('Taube');
      expect(pick.mock.calls).toEqual([[['Walnuss']]]);
      expect(await store.phrase('en', dateAgo(1), pick)).toBe('walnut');
    });
  });
});

test('everyone gets the same daily word of their language, and one that has no daily is refused', async () => {
  const server = await startServer(['--no-rate-limit']);
  const date = dateAgo(0);
  for (const language of DAILY_LANGUAGES) {
    const begin = async () =>
      connect(server, await post(server, 'api/daily', { name: 'Ada', date, language }));
    const [first, second] = [await begin(), await begin()];
    const phrase = await inDatabase(server.db, (db) =>
      new DailyStore(db).phrase(language, date, expect.unreachable),
    );
    expect(dailyWords(language)).toContain(phrase);
    expect(dailyWords(language).length).toBeGreaterThan(100);
    for (const player of [first, second]) {
      await player.act('solve', { phrase });
      expect(player.view.round).toMatchObject({ status: 'won', language });
    }
  }
  const refused = await request(server, 'api/daily', { name: 'Ada', date, language: 'ru' });
  expect([refused.status, refused.body.error.message]).toEqual([400, expect.stringContaining('en, es, de')]);
});

test('the daily is one of the daily words, and not a recent one', async () => {
  const server = await startServer();
  const recent = dailyWords().slice(0, 365);
  const rows = recent.map((word, day) => ["INSERT INTO dailies VALUES ('en', ?, ?)", dateAgo(day + 1), word]);
  await inDatabase(server.db, (db) => db.write(...rows));
  // A blind draw would be a recent word about half the time, so one draw would prove little.
  for (let draws = 0; draws < 20; draws++) {
    const date = dateAgo(0);
    const player = await connect(server, await post(server, 'api/daily', { name: 'Ada', date }));
    const [{ phrase }] = await inDatabase(server.db, async (db) => {
      const picked = await db.read('SELECT phrase FROM dailies WHERE date = ?', date);
      await db.write(['DELETE FROM dailies WHERE date = ?', date]);
      return picked;
    });
    expect(dailyWords().slice(365)).toContain(phrase);
    await player.act('solve', { phrase });
    expect(player.view.round.status).toBe('won');
  }
});
