import { expect, test } from 'vitest';
import { newClass } from './classes.ts';
import { connect, post, startServer } from './client.ts';
import { refusal, saveList } from './own-lists.ts';
import { describeStores, runSql } from './stores.ts';
import { api, CLUES, everythingIn, playWords } from './teaching.ts';
import { DAY } from './time.ts';

/** An offset at which it is the middle of a learner's day, so that no test runs into the next. */
const offset = (((16 - new Date().getUTCHours() + 36) % 24) - 12) * 60;

const WORDS = 'ant bee cow dog eel fox gnu hen ibis jay koi lark mole newt'.split(' ');
const listOf = (server, words, language = 'en') =>
  saveList(server, `Word,Clue\n${words.map((word) => `${word},No. ${WORDS.indexOf(word)}`).join('\n')}`, {
    name: 'Beasts',
    language,
  });

/** The word that a round's clue stands for. */
const answerTo = ({ view: { round } }) =>
  WORDS[Number(round.clue.slice(4))] ?? Object.keys(CLUES).find((word) => CLUES[word] === round.clue);

/** Plays so many rounds, and misspells the words in `missing`. */
async function play(player, { missing = [], rounds = Infinity } = {}) {
  const played = { boards: [], spellings: [] };
  for (let done = 0; done < rounds && !player.view.match.over; done++) {
    if (player.view.round.status !== 'guessing') await player.act('next');
    const word = answerTo(player);
    const { spelling } = player.view.round;
    played[spelling ? 'spellings' : 'boards'].push(word);
    if (spelling) await player.act('spell', { text: missing.includes(word) ? 'zzz' : word });
    else await player.act('solve', { phrase: word });
  }
  return { ...played, spellings: played.spellings.sort() };
}

function learnerWith(server, code) {
  const press = (list = undefined, more = {}) =>
    api(server, 'POST', 'learner/practice', code, { list: list?.id, offset, ...more });
  async function open(list = undefined, more = {}) {
    const answer = await press(list, more);
    expect(answer).toMatchObject({ status: 201 });
    return connect(server, answer.body);
  }
  const read = async (path, query = '') =>
    (await api(server, 'GET', `${path}?offset=${offset}${query}`, code)).body;
  return {
    ...{ code, press, open },
    home: (query = '') => read('learner', query),
    last: (query = '') => read('learner/practice', query),
    sit: async (list = undefined, options = {}) => play(await open(list), options),
  };
}

const newLearner = async (server) => learnerWith(server, (await post(server, 'api/learners', {})).code);

const age = ({ db }, days) =>
  runSql(
    db,
    ['results', 'report_players']
      .map((table) => `UPDATE ${table} SET played_at = played_at - ${days * DAY}`)
      .join(';'),
  );

const keepings = async ({ db }) =>
  (await runSql(db, 'SELECT keeping FROM rooms')).map(({ keeping }) => keeping);

const NOTHING_DUE = refusal(400, 'nothing_due');

describeStores((store) => {
  test('ten new words a day are played and spelled, and come back when they are due', async () => {
    const server = await startServer([], { db: await store() });
    const [list, ada] = [await listOf(server, WORDS), await newLearner(server)];
    expect(await ada.home()).toMatchObject({ due: 0, known: 0, lists: [], work: [] });
    expect(await ada.press()).toMatchObject(NOTHING_DUE);
    expect(await ada.press({ id: 'nothing' })).toMatchObject(refusal(404, 'unknown_list'));

    const ten = WORDS.slice(0, 10);
    expect(await ada.sit(list, { missing: ['cow'] })).toEqual({ boards: ten, spellings: ten });
    const home = await ada.home();
    expect(home).toMatchObject({ due: 0, known: 9 });
    expect(home.lists).toMatchObject([
      { id: list.id, size: 14, met: 10, known: 9, fresh: 0, nextIn: 1, hard: [{ phrase: 'cow', misses: 1 }] },
    ]);
    expect(JSON.stringify(home)).not.toMatch(/"(koi|lark|mole|newt)"/);
    expect((await ada.last()).results[2]).toMatchObject({
      phrase: 'cow',
      spelling: { typed: 'zzz', right: false },
    });
    expect(await ada.press(list)).toMatchObject(NOTHING_DUE);
    expect(await keepings(server)).toEqual(['handedIn']);

    await age(server, 1);
    expect(await ada.home()).toMatchObject({ due: 1, lists: [{ due: 1, fresh: 4 }] });
    const second = ['cow', ...WORDS.slice(10)];
    expect(await ada.sit(list)).toEqual({ boards: second, spellings: second });
    await age(server, 1);
    expect(await ada.sit()).toMatchObject({
      boards: [],
      spellings: expect.arrayContaining(ten.toSpliced(2, 1)),
    });
    expect(await ada.home()).toMatchObject({ due: 0, known: 14 });

    expect(await api(server, 'DELETE', 'learner', ada.code)).toMatchObject({ status: 204 });
    expect(await everythingIn(server)).toBe('[]');
  });

  test('a sitting is the same when pressed twice or on another device, and one left half way loses nothing', async () => {
    const server = await startServer([], { db: await store() });
    const [list, other] = [await listOf(server, WORDS), await listOf(server, WORDS.slice(5))];
    const ada = await newLearner(server);
    const presses = await Promise.all([1, 2, 3].map(() => ada.press(list)));
    expect(new Set(presses.map(({ text }) => text)).size).toBe(1);
    expect(await keepings(server)).toEqual(['room']);
    await ada.sit(list, { rounds: 3 });
    expect(await ada.last()).toEqual({ finished: false, results: [] });
    expect(await ada.sit(undefined, { rounds: 1 })).toMatchObject({ boards: ['dog'] });

    // The four that were begun count among the day's ten.
    expect((await ada.sit(other, { rounds: 10 })).boards).toEqual([
      ...WORDS.slice(0, 4),
      ...WORDS.slice(5, 11),
    ]);
    expect(await keepings(server)).toEqual(['room']);
    await age(server, 1);
    // Ten boards fill a sitting, so the new words come in the next.
    expect((await ada.sit(other)).spellings).toEqual(WORDS.slice(0, 11).toSpliced(4, 1));
    expect((await ada.sit(other)).spellings).toEqual(WORDS.slice(11));
  });

  test('a pupil practises what homework and races brought, but not what they have still to hand in', async () => {
    const server = await startServer([], { db: await store() });
    const group = await newClass(server, ['Ada', 'Ben']);
    const [pupil] = group.pupils;
    const ada = learnerWith(server, pupil.code);
    const homework = await group.setHomework({ spelling: true });
    const doing = await homework.start(pupil);
    await playWords(doing, 3, ['cat']);
    await age(server, 2);
    const home = await ada.home();
    expect(home).toMatchObject({ due: 0, known: 0 });
    expect(await ada.press(homework.list)).toMatchObject(NOTHING_DUE);
    expect(JSON.stringify(await ada.home())).not.toContain('"cat"');
    await play(doing, { missing: ['ox'] });
    expect(await ada.home()).toMatchObject({ due: 0, known: 2 });

    const race = await group.race();
    const racer = await race.seat(pupil);
    await race.teacher.act('setPhrase', { phrase: 'fox', clue: 'No. 5' });
    await racer.sees({ round: { status: 'guessing' } });
    await racer.guess('qz');
    await age(server, 1);
    expect(await ada.home()).toMatchObject({ due: 2 });
    const before = await group.read();
    expect(await ada.sit(undefined, { rounds: 3 })).toMatchObject({ boards: ['fox', 'ox'] });
    expect(await group.read()).toEqual(before);
    expect(await api(server, 'DELETE', 'learner', pupil.code)).toMatchObject(refusal(403, 'wrong_key'));

    const { code } = (await group.call('POST', `/pupils/${pupil.id}/code`)).body;
    expect((await learnerWith(server, code).sit()).spellings).toHaveLength(1);
    await group.call('DELETE');
    expect(await everythingIn(server)).toBe('[]');
  });
});

test('an edited list keeps the history of the words that stay, and one that is put down or deleted asks nothing', async () => {
  const server = await startServer();
  const [list, ada] = [await listOf(server, WORDS.slice(0, 3)), await newLearner(server)];
  await ada.sit(list);
  const change = { remove: ['ant'], add: [{ phrase: 'dog', clue: 'No. 3' }], language: 'nl' };
  expect(await api(server, 'PATCH', `lists/${list.id}`, list.key, change)).toMatchObject({ status: 200 });
  await age(server, 30);
  expect(await ada.home()).toMatchObject({ due: 2, known: 2, lists: [{ size: 3, fresh: 1 }] });
  await api(server, 'DELETE', `learner/lists/${list.id}`, ada.code);
  expect(await ada.home()).toMatchObject({ due: 0, lists: [] });
  expect(await ada.sit(list)).toEqual({ boards: ['dog'], spellings: ['bee', 'cow', 'dog'] });
  await api(server, 'DELETE', `lists/${list.id}`, list.key);
  await age(server, 300);
  expect(await ada.home()).toMatchObject({ due: 0, known: 0, lists: [] });
  expect(await ada.press()).toMatchObject(NOTHING_DUE);
});

test('a sitting has one language, and meanings are in the reader’s', async () => {
  const server = await startServer();
  const ada = await newLearner(server);
  const [english, dutch] = [await listOf(server, ['ant', 'bee']), await listOf(server, ['ant'], 'nl')];
  await ada.sit(english);
  expect(await ada.sit(dutch)).toEqual({ boards: ['ant'], spellings: ['ant'] });
  await age(server, 5);
  expect(await ada.sit(dutch)).toEqual({ boards: [], spellings: ['ant'] });
  expect(await ada.sit(dutch)).toEqual({ boards: [], spellings: ['ant', 'bee'] });

  const player = await ada.open({ id: 'vocabulary-de' }, { language: 'es' });
  const meanings = [];
  while (!player.view.match.over) {
    if (player.view.round.status !== 'guessing') await player.act('next');
    if (player.view.round.spelling) await player.act('spell', { text: '' });
    else
      for (const letter of 'qxyjvpkzwfgmbc')
        if (player.view.round.status === 'guessing') await player.guess(letter);
    meanings.push(player.view.round.meaning.translations.es);
  }
  const { results } = await ada.last('&language=es');
  expect(results.map(({ clue }) => clue)).toEqual(meanings.slice(0, 10));
  expect(meanings).toEqual(
    expect.arrayContaining((await ada.home('&language=es')).lists[0].hard.map(({ clue }) => clue)),
  );
});

test('homework’s last screen gives a bundled word’s meaning in the pupil’s language', async () => {
  const server = await startServer();
  const { id } = await post(server, 'api/assignments', { list: 'vocabulary-de-1', misses: 1 });
  const seat = await post(server, `api/assignments/${id}/rooms`, { name: 'Ada' });
  const player = await connect(server, seat);
  await player.guess('q');
  const { translations, lookAlikes } = player.view.round.meaning;
  const meanings = { ...translations, ...lookAlikes };
  const clueFor = async (query) =>
    (await api(server, 'GET', `rooms/${seat.code}/homework${query}`, seat.token)).body.results[0].clue;
  expect([await clueFor('?language=uk'), await clueFor('')]).toEqual([meanings.uk, meanings.en]);
});
