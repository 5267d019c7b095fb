import { describe, expect, test } from 'vitest';
import { awaitsSpelling, isSpelled, roundEnded } from '../src/index.ts';
import { openTable } from './table.ts';

const WORDS = [
  { phrase: 'rabbit', clue: 'It hops' },
  { phrase: 'sofa', also: ['couch'], clue: 'A long seat' },
  { phrase: 'café', clue: 'For coffee' },
];

/** Each entry has a board and a spelling, unless it says otherwise. */
function openDrill(entries, options = {}, seed = 'seed') {
  const words = entries.map(({ board = true, spelling = true, ...entry }) => ({ entry, board, spelling }));
  const plan = { seed, assignment: { id: 'a', pupil: 'p' }, drill: { words, ...options } };
  return openTable('suspect', { judge: 'file', order: 'random' }, entries, plan);
}

const toSpell = (entry, options = {}) => openDrill([{ ...entry, board: false }], options);
const secretOf = (table) => table.room.round.play.phrase;

async function playRound(table) {
  const phrase = secretOf(table);
  const { spelling } = table.round();
  await (spelling ? table.act(1, 'spell', { text: phrase }) : table.act(1, 'solve', { phrase }));
  if (!table.view().match.over) await table.act(1, 'next');
  return `${spelling ? 'spell' : 'board'} ${phrase}`;
}

async function playAll(table) {
  const played = [];
  while (!table.view().match.over) played.push(await playRound(table));
  return played;
}

test('every board comes before every spelling, and the last board is not spelled first', async () => {
  const orders = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const played = await playAll(await openDrill(WORDS, {}, `seed ${seed}`));
    expect(played.slice(0, 3).sort()).toEqual(['board café', 'board rabbit', 'board sofa']);
    expect(played.slice(3).sort()).toEqual(['spell café', 'spell rabbit', 'spell sofa']);
    expect(played[3]).not.toBe(played[2].replace('board', 'spell'));
    orders.add(played.join());
  }
  expect(orders.size).toBeGreaterThan(8);
});

test('a word can have only a board, or only a spelling', async () => {
  const table = await openDrill([WORDS[0], { ...WORDS[1], board: false }, { ...WORDS[2], spelling: false }]);
  expect(table.view().drill).toEqual({ boards: 2, spellings: 2, letters: 'é' });
  expect((await playAll(table)).sort()).toEqual(['board café', 'board rabbit', 'spell rabbit', 'spell sofa']);
});

test('a spelling round tells nothing but its clue, and has one move', async () => {
  const table = await toSpell(WORDS[0]);
  expect(table.view(1).round).toMatchObject({ spelling: { cue: 'clue' }, board: '', clue: 'It hops' });
  expect(JSON.stringify(table.view(1))).not.toMatch(/rabbit|__/i);
  expect(await table.refusal(1, 'guess', { letter: 'a' })).toBe('spelling_round');
  expect(await table.refusal(1, 'solve', { phrase: 'rabbit' })).toBe('spelling_round');
  expect(await table.refusal(1, 'hint')).toBe('spelling_round');
  expect(await table.refusal(1, 'spell', { text: 'r'.repeat(121) })).toBe('too_long');
  await table.act(1, 'spell', { text: ' rabit ' });
  expect(table.round()).toMatchObject({ status: 'lost', board: 'RABBIT', spelling: { typed: 'rabit' } });
  expect(await table.refusal(1, 'spell', { text: 'rabbit' })).toBe('round_over');
});

test('a board takes no spelling, and its record waits until its word is spelled', async () => {
  const table = await openDrill(WORDS);
  expect(await table.refusal(1, 'spell', { text: secretOf(table) })).toBe('no_spelling');
  const boards = [await playRound(table), await playRound(table), await playRound(table)];
  const open = () => [1, 2, 3].filter((round) => !awaitsSpelling(table.room, round));
  expect(open()).toEqual([]);
  const [before, boardRound] = [table.room, boards.indexOf(`board ${secretOf(table)}`) + 1];
  await table.act(1, 'spell', { text: '' });
  expect(roundEnded(before, table.room)).toMatchObject({ boardRound, round: { outcome: 'lost' } });
  expect(open()).toEqual([boardRound]);
  await table.act(1, 'next');
  expect(open()).toEqual([boardRound]);
});

test('an alternative is right', async () => {
  const table = await toSpell(WORDS[1]);
  await table.act(1, 'spell', { text: 'Couch' });
  expect(table.round().status).toBe('won');
});

describe('the cue', () => {
  const meaning = { category: 'animals', level: 1, translations: { de: 'der Hund' } };

  test.each([
    ['no clue', { phrase: 'rabbit' }],
    ['a clue that gives it away', { phrase: 'rabbit', clue: 'Rabbits hop' }],
    ['only a category', { phrase: 'rabbit', category: 'Animals' }],
    ['no meaning in the reader’s language', { phrase: 'dog', clue: 'Animals', meaning }],
  ])('is a look for a word with %s', async (_, entry) => {
    const round = (await toSpell(entry)).round();
    expect(round).toMatchObject({
      spelling: { cue: 'look' },
      phrase: entry.phrase,
      board: '',
      clue: undefined,
    });
  });

  test('is the meaning for a reader who has one', async () => {
    const table = await toSpell({ phrase: 'dog', clue: 'Animals', meaning }, { reader: 'de' });
    expect(table.round()).toMatchObject({ spelling: { cue: 'clue' }, phrase: undefined, meaning });
  });

  test('is a look where two words have one clue', async () => {
    const table = await openDrill(
      ['ser', 'estar'].map((phrase) => ({ phrase, clue: 'to be', board: false })),
    );
    expect(table.round().spelling).toEqual({ cue: 'look' });
  });

  test('is the sound, with the clue for a device that has no voice', async () => {
    const table = await openDrill([WORDS[0]], { sound: true });
    expect(table.round()).toMatchObject({ spoken: 'rabbit', phrase: undefined, board: '______' });
    await playRound(table);
    expect(table.round()).toMatchObject({ spelling: { cue: 'sound' }, phrase: 'rabbit', clue: 'It hops' });
  });
});

test.each([
  [
    'es',
    'la canción',
    ['  LA   Canción. ', 'la cancio\u0301n', '¡la canción!'],
    ['la cancion', 'canción', 'la cánción'],
  ],
  ['en', 'a lot', ['A lot'], ['alot', 'a lto', '']],
  ['en', "don't", ['don’t', 'DON`T', 'donʼt', 'don´t', '"don\'t"'], ['dont', "do'nt"]],
  ['en', 'girls’', ["girls'"], ['girls', "girl's"]],
  ['en', 'well-known', ['well known', 'wellknown', 'well – known'], ['wel-known']],
  ['en', 'Apollo 11', ['apollo 11'], ['apollo', 'apollo 12']],
  ['fr', 'l’œuf', ["l'oeuf", 'L’ ŒUF'], ['l’euf']],
  ['de', 'Straße', ['straße', 'STRAẞE'], ['Strasse', 'Strase']],
  ['de', 'Masse', ['MASSE'], ['Maße']],
  ['tr', 'ılık', ['ILIK'], ['ilik', 'İLİK']],
  ['tr', 'İzmir', ['izmir', 'İZMİR'], ['Izmir']],
  ['el', 'σκύλος', ['ΣΚΎΛΟΣ', 'Σκύλος'], ['σκυλος', 'σκίλος']],
  ['el', 'ΣΚΥΛΟΣ', ['σκύλος', 'σκυλος'], ['σκίλος']],
  ['ar', 'مَدْرَسَة', ['مدرسة', 'مدرسـة'], ['مدرسه']],
  ['ar', 'أكل', ['ا\u0654كل', 'أکل'], ['اكل', 'إكل']],
  ['he', 'שָׁלוֹם', ['שלום'], ['שלומ']],
  ['uk', 'м’я́та', ["м'ята", 'мʼята'], ['мята']],
  ['ko', '바다', ['바다'.normalize('NFD')], ['바닥']],
  ['hi', 'किताब', ['किताब'], ['कीताब', 'कताब']],
])('spelling in %s: %s', (language, phrase, right, wrong) => {
  expect([...right, ...wrong].filter((typed) => isSpelled(typed, phrase, language))).toEqual(right);
});
