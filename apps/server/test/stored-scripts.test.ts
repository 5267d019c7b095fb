import { alphabetFor, alphabetOf, lettersOf } from '@hangman/engine';
import { expect, test } from 'vitest';
import { connect, host, request, startServer } from './client.ts';
// What format 1 stored for five scripts: a won round, a round under way and a list. Never write it anew.
import stored from './fixtures/format-1-scripts.json';
import { loadFormat } from './old-formats.ts';
import { describeStores, runSql } from './stores.ts';

const literal = (value) => (typeof value === 'string' ? `'${value.replaceAll("'", "''")}'` : String(value));

async function loadScripts(db) {
  await loadFormat(1, db);
  const inserts = Object.entries(stored.rows).flatMap(([table, rows]) =>
    rows.map((row) => {
      const fresh = { ...row, ...('used_at' in row && { used_at: Date.now() }) };
      return `INSERT INTO ${table} VALUES (${Object.values(fresh).map(literal)});`;
    }),
  );
  await runSql(db, `DELETE FROM nodes; ${inserts.join('')}`);
}

/** Presses each untried key that the phrase has, by the keyboard in the view. */
async function finish(player, phrase) {
  const { hits, ...rules } = player.view.round;
  await player.guess(
    new Set([...lettersOf(phrase, alphabetFor(rules))].filter((key) => !hits.includes(key))),
  );
  expect(player.view.round.status).toBe('won');
}

describeStores((database) => {
  test('a round that format 1 began on a script’s keyboard ends on it, and the next gets today’s', async () => {
    const db = await database();
    await loadScripts(db);
    const server = await startServer([], { db });
    for (const [language, { seat, phrases, round, list }] of Object.entries(stored.games)) {
      const player = await connect(server, seat);
      expect(player.view.round).toMatchObject(round);
      await finish(player, phrases[1]);

      const { body: review } = await request(server, `api/rooms/${seat.code}/rounds/1/review`);
      expect(review.steps.at(-1).board).toBe(phrases[0].toUpperCase());

      await player.act('next');
      expect(player.view.round).toMatchObject({ language, keyboard: alphabetOf(language).keys });

      const solo = await host(server, 'suspect', { judge: 'file', list, order: 'sequential' });
      expect(solo.view.round.language).toBe(language);
      await finish(solo, phrases[0]);
    }
  });
});
