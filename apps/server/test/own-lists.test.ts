import { describe, expect, test } from 'vitest';
import { hangmanBeside } from '../../cli/test/hangman.ts';
import { connect, host, request, startServer } from './client.ts';
import { call, madeUpWords, refusal, saveList } from './own-lists.ts';
import { describeStores, inDatabase } from './stores.ts';
import { letDaysPass, letGracePass } from './time.ts';

const solo = (server, list, more = {}) =>
  host(server, 'suspect', { judge: 'file', list: list.id, order: 'sequential', ...more });

const count = (db, table) =>
  inDatabase(db, async (open) => (await open.read(`SELECT COUNT(*) AS n FROM ${table}`))[0].n);

describeStores((database) => {
  const start = async (args = []) => startServer(args, { db: await database() });

  describe('a saved list', () => {
    test('survives a crash, and plays with its clues', async () => {
      const server = await start();
      const list = await saveList(server, 'Word,Clue\nyacht,A boat\nrhythm,A beat\n', {
        file: 'week_12.csv',
      });
      await server.kill();
      await server.restart();
      const player = await solo(server, list);
      expect(player.view).toMatchObject({ listName: 'week 12', round: { board: '_____', clue: 'A boat' } });
      await player.guess('yacht');
      await player.sees({ round: { status: 'won' } });
    });

    test('shows the holder of its link a summary, and nothing more without the key', async () => {
      const server = await start();
      const { id, key, phrases } = await saveList(server, 'yacht\nrhythm', { name: 'Week 1' });
      const summary = { id, name: 'Week 1', language: 'en', group: 'own', size: 2, lengths: [5, 6] };
      expect((await request(server, `api/lists/${id}`)).body).toEqual(summary);
      expect((await call(server, 'GET', '')).text).not.toContain(id);
      const other = await saveList(server, 'other');
      for (const wrong of [undefined, id, other.key]) {
        for (const route of ['GET /entries', 'GET /csv', 'POST /entries', 'PATCH ', 'DELETE ']) {
          const [method, path] = route.split(' ');
          const body = method === 'GET' ? undefined : { remove: ['yacht'] };
          expect(await call(server, method, `/${id}${path}`, { key: wrong, body })).toMatchObject(
            refusal(403, 'wrong_key'),
          );
        }
      }
      expect(await phrases()).toEqual(['yacht', 'rhythm']);
      const rows = await inDatabase(server.db, (db) => db.read('SELECT * FROM lists'));
      expect(JSON.stringify(rows) + server.log).not.toContain(key);
    });

    test('keeps its id from everyone in a room, also while the host changes the settings', async () => {
      const server = await start();
      const list = await saveList(server, 'yacht\nrhythm', { name: 'Week 1' });
      const player = await solo(server, list);
      const spectator = await connect(server, { code: player.code });
      await player.act('settings', { settings: { ...player.view.settings, length: 6 } });
      await player.guess('rhytm');
      await spectator.sees({ listName: 'Week 1', round: { status: 'won' } });
      const review = await request(server, `api/rooms/${player.code}/rounds/1/review`);
      expect(review.status).toBe(200);
      expect(JSON.stringify([player.heard, spectator.heard, review.body])).not.toContain(list.id);
    });

    test('loses no edit when two nodes edit it at once', async () => {
      const server = await start();
      const other = await startServer([], { db: server.db });
      const words = madeUpWords(36);
      const list = await saveList(server, words.slice(0, 12).join('\n'));
      const answers = await Promise.all(
        words.map((phrase, index) => {
          const through = list.on(index % 2 ? server : other);
          if (index < 10) return through.change({ remove: [phrase] });
          return index < 24 ? through.append(phrase) : through.change({ add: [{ phrase }] });
        }),
      );
      expect(answers.map(({ status }) => status)).toEqual(words.map(() => 200));
      expect((await list.on(other).phrases()).toSorted()).toEqual(words.slice(10).toSorted());
      expect((await solo(other, list)).view.round.board).toBe('_______');
    });

    test('of 100,000 entries can be searched, edited, downloaded and played', async () => {
      const server = await start();
      const words = madeUpWords(100_000);
      const list = await saveList(server, words.join('\n'));
      expect((await list.change({ remove: [words[0]], add: [{ phrase: 'Café' }] })).body.size).toBe(100_000);
      expect(await list.page({ search: 'CAFE' })).toMatchObject({ entries: { 0: { phrase: 'Café' } } });
      expect(await list.page({ from: 5_000_000 })).toMatchObject({ found: 100_000, from: 99_950 });
      expect((await list.csv()).text.split('\r\n')).toHaveLength(100_003);
      const player = await solo(server, list);
      await player.act('solve', { phrase: words[1] });
      await player.sees({ round: { status: 'won' } });
    });
  });

  describe('a round in progress', () => {
    test('goes on after an edit, and the next round has the new words', async () => {
      const server = await start();
      const list = await saveList(server, 'yacht');
      const player = await solo(server, list);
      await player.guess('ya');
      await list.change({ name: 'New', remove: ['yacht'], add: [{ phrase: 'ox' }] });
      await player.guess('cht');
      await player.sees({ round: { status: 'won', phrase: 'yacht' } });
      await player.act('next');
      await player.sees({ listName: 'New', round: { board: '__' } });
    });

    test.each([
      ['edited', (list) => list.change({ remove: ['bat', 'cat', 'fat', 'hat'], add: [{ phrase: 'zebra' }] })],
      ['deleted', (list) => list.delete()],
    ])('leaves the clever judge all its words, days after the list is %s', async (_, edit) => {
      const server = await start();
      const list = await saveList(server, 'bat\ncat\nfat\nhat');
      const { code, token } = await solo(server, list, { judge: 'clever' });
      expect((await edit(list)).status).toBeLessThan(300);
      await letDaysPass(server, 6);
      const player = await connect(server, { code, token });
      await player.guess('bcfh');
      await player.sees({ round: { wrong: ['B', 'C', 'F'], board: 'H__' } });
    });
  });

  describe('what is kept', () => {
    test('edits keep no copy that no round reads, and deleting the list frees all of it', async () => {
      const server = await start();
      const list = await saveList(server, 'one');
      for (const word of madeUpWords(8)) {
        await solo(server, list);
        await list.append(word);
      }
      await list.append('two');
      expect(await count(server.db, 'list_parts')).toBe(1);
      await list.delete();
      expect(await count(server.db, 'list_parts')).toBe(0);
    });

    test('clever rounds keep the last two replaced versions until they end, and an earlier round plays on', async () => {
      const server = await start();
      const list = await saveList(server, 'bat\ncat\nfat');
      const players = [];
      for (const word of ['hat', 'mat', 'pat', 'rat']) {
        players.push(await solo(server, list, { judge: 'clever', misses: 1 }));
        await list.append(word);
      }
      await list.append('sat');
      expect(await count(server.db, 'list_parts')).toBe(3);
      for (const player of players) await player.guess('z');
      await letDaysPass(server, 0);
      expect(await count(server.db, 'list_parts')).toBe(1);
    });

    test('a list expires 550 days after it was last played or opened', async () => {
      const server = await start();
      const [played, opened, idle] = await Promise.all(['a', 'b', 'c'].map((word) => saveList(server, word)));
      const statuses = () =>
        Promise.all(
          [played, opened, idle].map(async ({ id }) => (await call(server, 'GET', `/${id}`)).status),
        );
      await letDaysPass(server, 549);
      expect(await statuses()).toEqual([200, 200, 200]);
      await solo(server, played);
      await opened.page();
      await letDaysPass(server, 3);
      await letGracePass(server);
      expect(await statuses()).toEqual([200, 200, 404]);
      expect(await count(server.db, 'list_parts')).toBe(2);
    });
  });

  describe('an operator', () => {
    test('deletes a list by its id or either link, while the server runs', async () => {
      const server = await start();
      const links = [
        ({ id }) => id,
        ({ id }) => `${server.url}l/${id}/?from=chat`,
        ({ id, key }) => `${server.url}lists/${id}#${key}`,
      ];
      for (const linkOf of links) {
        const list = await saveList(server, 'yacht', { name: 'Week 1' });
        const remove = () => hangmanBeside(['delete-list', linkOf(list), '--db', server.db]);
        expect(await remove()).toMatchObject({ status: 0, stdout: 'Deleted "Week 1" (1 entry).\n' });
        expect(await call(server, 'GET', `/${list.id}`)).toMatchObject(refusal(404, 'unknown_list'));
        expect(await remove()).toMatchObject({ status: 1, stderr: expect.stringContaining('no such list') });
      }
    });

    test('turns uploads off, and saved lists still play, download and can be deleted', async () => {
      const server = await start();
      const closed = await startServer(['--no-uploads'], { db: server.db });
      const list = (await saveList(server, 'yacht')).on(closed);
      const writes = [
        call(closed, 'POST', '', { body: 'a' }),
        call(closed, 'POST', '/preview', { body: 'a' }),
        list.append('a'),
        list.change({ name: 'a' }),
      ];
      for (const answer of await Promise.all(writes))
        expect(answer).toMatchObject(refusal(403, 'uploads_off'));
      expect((await solo(closed, list)).view.round.board).toBe('_____');
      expect((await list.csv()).text).toContain('yacht');
      expect((await list.delete()).status).toBe(204);
    });
  });
});
