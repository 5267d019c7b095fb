import { expect, test } from 'vitest';
import { connect, startServer } from './client.ts';
import { saveList } from './own-lists.ts';
import { describeStores } from './stores.ts';
import { api, CLUES, playWords, setHomework } from './teaching.ts';

const ANY_WORD = /\b(ox|cat|bird)\b/gi;

const askedOf = ({ view }) => Object.keys(CLUES).find((word) => CLUES[word] === view.round.clue);

/** Spells so many words, each rightly unless it is in `slips`. It gives them in the order spelled. */
async function spellWords(pupil, count, slips = {}) {
  const words = [];
  while (words.length < count) {
    if (pupil.view.round.status !== 'guessing') await pupil.act('next');
    words.push(askedOf(pupil));
    await pupil.act('spell', { text: slips[askedOf(pupil)] ?? askedOf(pupil) });
  }
  return words;
}

const ask = (server, { code, token }, path, method = 'GET') =>
  api(server, method, `rooms/${code}/${path}`, token);

describeStores((database) => {
  test('homework tells no word before it is spelled, and is reported and practised by its spellings', async () => {
    const server = await startServer([], { db: await database() });
    const { start, report } = await setHomework(server, { spelling: true });
    const pupil = await start('Ada');
    async function told(room = pupil) {
      const paths = [
        'homework',
        'rounds',
        ...[1, 2, 3].flatMap((n) => [`rounds/${n}`, `rounds/${n}/review`]),
      ];
      const answers = await Promise.all(paths.map((path) => ask(server, room, path)));
      const [homework, rounds, ...singly] = answers;
      const open = singly.filter(({ status }) => status === 200).length;
      const words = JSON.stringify([homework.body, rounds.body, room.view]).toLowerCase().match(ANY_WORD);
      return { words: [...new Set(words)], open };
    }
    await playWords(pupil, 3, ['ox']);
    await pupil.act('next');
    expect(pupil.view.round).toMatchObject({ spelling: { cue: 'clue' }, board: '' });
    expect(await told()).toEqual({ words: [], open: 0 });
    expect((await report.read()).players).toMatchObject([{ finished: false }]);
    const slips = { bird: 'brid', cat: '' };
    const first = await spellWords(pupil, 1, slips);
    await pupil.act('next');
    expect(await told()).toEqual({ words: first, open: 2 });
    expect((await ask(server, pupil, 'rounds/4/review')).status).toBe(200);
    expect((await ask(server, pupil, 'practice', 'POST')).body.error.code).toBe('homework_unfinished');
    await spellWords(pupil, 2, slips);

    const { words, players } = await report.read();
    const byPhrase = (lines) => Object.fromEntries(lines.map((line) => [line.phrase, line]));
    expect(players).toMatchObject([{ finished: true, results: { length: 3 } }]);
    expect(byPhrase(players[0].results)).toMatchObject({
      ox: { outcome: 'lost', spelling: { typed: 'ox', right: true } },
      bird: { outcome: 'won', spelling: { typed: 'brid', right: false } },
    });
    expect(byPhrase(words)).toMatchObject({
      ox: { spelled: 1, hard: false },
      cat: { spelled: 0, hard: true, misspellings: [] },
      bird: { spelled: 0, hard: true, misspellings: [{ typed: 'brid', count: 1 }] },
    });
    const [headings, row] = (await report.call('GET', '.csv')).text
      .split('\r\n')
      .map((line) => line.split(','));
    expect(Object.fromEntries(headings.map((heading, place) => [heading, row[place]]))).toMatchObject({
      Spelled: '1',
      'bird (spelled)': '0',
      'bird (typed)': 'brid',
      'bird (solved)': '1',
      'ox (spelled)': '1',
      'ox (solved)': '0',
    });

    const practice = await connect(server, (await ask(server, pupil, 'practice', 'POST')).body);
    expect((await playWords(practice, 2)).sort()).toEqual(['bird', 'cat']);
    await practice.act('next');
    expect(await told(practice)).toEqual({ words: [], open: 0 });
    await spellWords(practice, 2, { cat: 'kat' });
    const { body } = await ask(server, practice, 'homework');
    expect(body).toMatchObject({ practice: true, finished: true, results: { length: 2 } });
    expect(byPhrase(body.results).cat).toMatchObject({
      outcome: 'won',
      spelling: { typed: 'kat', right: false },
    });
    const again = await connect(server, (await ask(server, practice, 'practice', 'POST')).body);
    expect(again.view.drill).toMatchObject({ boards: 1, spellings: 1 });
    expect((await report.read()).players).toEqual(players);
  });
});

test('the cue follows the list, the teacher and the pupil’s language', async () => {
  const server = await startServer();
  async function firstSpelling(list, asked = {}, more = {}) {
    const { start } = await setHomework(server, { count: 1, misses: 1, spelling: true, ...asked }, list);
    const pupil = await start('Ada', more);
    const { spoken } = pupil.view.round;
    for (const letter of 'qzxjvk') if (pupil.view.round.status === 'guessing') await pupil.guess(letter);
    await pupil.act('next');
    return { spoken, ...pupil.view.round };
  }
  const sorted = await saveList(server, 'Word,Category\nrabbit,Animals', { language: 'en' });
  expect(await firstSpelling(sorted)).toMatchObject({
    spoken: undefined,
    spelling: { cue: 'look' },
    phrase: 'rabbit',
  });
  expect(await firstSpelling(sorted, { sound: true })).toMatchObject({
    spoken: 'rabbit',
    spelling: { cue: 'sound' },
  });
  expect(await firstSpelling({ id: 'pictures-es' })).toMatchObject({ spelling: { cue: 'clue' } });
  const english = { id: 'vocabulary-en-1' };
  expect(await firstSpelling(english)).toMatchObject({ spelling: { cue: 'look' } });
  expect(await firstSpelling(english, {}, { language: 'ar' })).toMatchObject({ spelling: { cue: 'clue' } });
});
