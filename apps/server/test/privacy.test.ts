import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isPostgres } from '../src/platform/database/open.ts';
import { connect, post, startServer, table } from './client.ts';
import { describeStores, runSql } from './stores.ts';
import { api, everythingIn, lesson, playWords, setHomework } from './teaching.ts';

const page = readFileSync(new URL('../../../docs/privacy.md', import.meta.url), 'utf8');

/** Stops the server, and runs the SQL of the privacy page whose paragraph starts so. */
async function follow(server, start, id) {
  const [, sql] = new RegExp(`^${start}.+?\`\`\`sql([^\`]+)`, 'ms').exec(page);
  await server.kill('SIGTERM');
  const pragma = isPostgres(server.db) ? '' : 'PRAGMA foreign_keys = ON;';
  await runSql(server.db, pragma + sql.replace(/CODE|ID/g, id));
}

async function namesIn(server) {
  const stored = await everythingIn(server);
  return ['Deleted Dora', 'Kept Kim'].filter((name) => stored.includes(name));
}

async function playLesson(server, name) {
  const { code, pupils, set } = await lesson(server, [name]);
  await set('ox');
  await pupils[0].guess('ox');
  return code;
}

async function playHomework(server, name) {
  const { id, start } = await setHomework(server);
  const pupil = await start(name);
  await playWords(pupil, 3, ['ox']);
  expect(await api(server, 'POST', `rooms/${pupil.code}/practice`, pupil.token)).toMatchObject({
    status: 201,
  });
  return id;
}

async function playChallenge(server, name) {
  const { id } = await post(server, 'api/challenges', { name: 'Ada', phrase: 'ox' });
  const seat = await post(server, `api/challenges/${id}/rooms`, { name });
  await (await connect(server, seat)).guess('ox');
  return id;
}

describeStores((database) => {
  test.each([
    ['A room', playLesson],
    ['Homework', playHomework],
    ['A challenge', playChallenge],
  ])('the privacy page’s steps for “%s” delete its players’ names, and no others', async (start, play) => {
    const server = await startServer([], { db: await database() });
    const id = await play(server, 'Deleted Dora');
    await play(server, 'Kept Kim');
    await follow(server, start, id);
    expect(await namesIn(server)).toEqual(['Kept Kim']);
  });

  test('deleting a challenge spares a later room that has the code of one of its results', async () => {
    const server = await startServer([], { db: await database() });
    const id = await playChallenge(server, 'Deleted Dora');
    const { code } = await table(server, 'cat');
    await runSql(server.db, `DELETE FROM results; UPDATE report_players SET id = '${code}'`);
    await follow(server, 'A challenge', id);
    expect(await runSql(server.db, 'SELECT code FROM rooms')).toContainEqual({ code });
  });
});
