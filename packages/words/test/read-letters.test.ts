import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { statisticsOfFile } from '../src/index.ts';
import { brief, fileOf, read } from './list-files.ts';

test.each([
  ['utf-8', 'de', 'Fuß Käfer'],
  ['utf-8', 'es', 'perro gato niño casa'],
  ['utf-16le', 'en', 'fox owl'],
  ['utf-16be', 'el', 'αλεπού γάτα'],
  ['windows-1252', 'en', 'fox café'],
  ['windows-1252', 'es', 'araña camión pequeño'],
  ['windows-1252', 'fr', 'cœur élève forêt'],
  ['windows-1252', 'de', 'BÄR MÖHRE KÜCHE'],
  ['windows-1252', 'nb', 'bjørn måke lærer'],
  ['windows-1252', 'sv', 'räv sjö påse kärlek'],
  ['windows-1252', 'pt', 'coração pão maçã'],
  ['windows-1250', 'pl', 'żaba źrebię słoń'],
  ['windows-1250', 'hu', 'erdő tűz kenyér'],
  ['windows-1250', 'und-Latn', 'kůň řeka čaj'],
  ['windows-1251', 'ru', 'лиса сова ёж'],
  ['windows-1251', 'und-Cyrl', 'їжак кіт ґанок'],
  ['windows-1253', 'el', 'αλεπού γάτα σκύλος'],
  ['windows-1254', 'tr', 'ağaç kuş ışık'],
  ['windows-1255', 'he', 'שועל חתול שלום'],
  ['windows-1256', 'und-Arab', 'ثعلب كتاب مدرسة'],
  ['shift_jis', 'und-Hrkt', 'きつね ねこ'],
  ['euc-kr', 'und-Hang', '여우 고양이 학교'],
])('a few words in %s are read as %s: %s', async (encoding, language, words) => {
  const reading = await read(iconv.encode(words.replaceAll(' ', '\r\n'), encoding));
  expect([reading.encoding, reading.language, brief(reading)]).toEqual([
    encoding,
    language,
    words.split(' '),
  ]);
});

test.each([
  ['uk', 'їжак кіт', 'uk'],
  ['ar', 'قطة باب', 'ar'],
  ['uk', 'ђак књига', 'und-Cyrl'],
  ['uk', 'лиса сова ёж', 'ru'],
  ['ar', 'پدر گربه', 'und-Arab'],
  ['de', 'kůň řeka čaj', 'und-Latn'],
  ['de', 'fox owl', 'en'],
])('someone who prefers %s has %s read as %s', async (prefer, words, language) => {
  expect((await read(words.replaceAll(' ', '\n'), { prefer })).language).toBe(language);
});

test.each(['\x01', '\x07', '\0'])(
  'a stray control character %j does not make plain text UTF-16',
  async (stray) => {
    const reading = await read(`fox\r\nbadger\r\nowl${stray}\r\nhare`);
    expect([reading.encoding, brief(reading).slice(0, 2)]).toEqual(['utf-8', ['fox', 'badger']]);
  },
);

test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'])(
  'a byte-order mark settles %s',
  async (encoding) => {
    const reading = await read(iconv.encode('\uFEFFcafé', encoding));
    expect([reading.encoding, brief(reading)]).toEqual([encoding, ['café']]);
  },
);

test('one accent far down a long file is found', async () => {
  expect(brief(await read(Buffer.from(`${'fox\n'.repeat(50_000)}purée`, 'latin1')))).toEqual([
    'fox',
    'purée',
  ]);
});

test.each(['araña camión pequeño', 'città perché', 'bouillon classeur brûler écume époque'])(
  'encodings that make no likely words of %s raise no doubt',
  async (words) => {
    const reading = await read(iconv.encode(words.replaceAll(' ', '\n'), 'windows-1252'));
    expect([brief(reading), reading.doubts]).toEqual([words.split(' '), []]);
  },
);

test.each([
  ['Czech', 'cs'],
  ['Gaeilge', 'ga'],
  ['Kroatisch', 'hr'],
  ['Scottish Gaelic', 'gd'],
  ['sw', 'sw'],
  ['Norwegian', 'nb'],
])('a column headed %s gets the keyboard %s', async (heading, language) => {
  expect(await read(`${heading}\tEnglish\nmost\tbridge`)).toMatchObject({
    language,
    entries: [{}],
    doubts: [],
  });
});

test.each(['don’t won’t can’t', 'don’t won’t', 'rock ’n’ roll', 'John’s heron', '“fox” owl', '£5note coin'])(
  'the signs of %s are not taken for letters',
  async (words) => {
    expect(brief(await read(iconv.encode(words.replaceAll(' ', '\n'), 'windows-1252')))).toEqual(
      words.split(' '),
    );
  },
);

test('the statistics find the encoding that the reader finds', async () => {
  const path = fileOf('a.txt', iconv.encode('きつね\nねこ', 'shift_jis'));
  expect((await statisticsOfFile(path)).notes).toEqual(['The encoding was guessed to be shift_jis.']);
});

test.each([
  ['utf-16be', 'fox'],
  ['utf-16le', 'лиса'],
  ['utf-16be', 'окно'],
  ['utf-16le', 'きつね ねこ いぬ'],
  ['iso-8859-2', 'śnieg książka wąż'],
  ['koi8-r', 'лиса сова кошка'],
  ['cp866', 'лиса сова кошка'],
  ['macintosh', 'élève forêt garçon'],
  ['macintosh', 'araña camión árbol día'],
  ['cp850', 'Bär Möhre Küche'],
  ['windows-1251', 'ЛИСА СОВА КОШКА'],
  ['shift_jis', 'さかな きつね ねこ パン やま'],
])('words in %s, which the detector misses, are read once it is named: %s', async (encoding, words) => {
  const bytes = iconv.encode(words.replaceAll(' ', '\n'), encoding);
  expect(brief(await read(bytes, { encoding }))).toEqual(words.split(' '));
});

test('a file in two encodings has its garbled lines skipped', async () => {
  const bytes = Buffer.concat([Buffer.from('crème brûlée\n'), Buffer.from('purée\n', 'latin1')]);
  expect(await read(bytes)).toMatchObject({ entries: [{ phrase: 'purée' }], skipped: [{ line: 1 }] });
  expect(await read(bytes, { encoding: 'utf-8' })).toMatchObject({
    entries: [{ phrase: 'crème brûlée' }],
    skipped: [{ line: 2, reason: expect.stringContaining('garbled') }],
  });
});

test('a guessed encoding is stated and can be overridden', async () => {
  const bytes = iconv.encode('kış', 'windows-1254');
  expect((await read(bytes)).notes[0]).toContain('The encoding was guessed');
  expect(brief(await read(bytes, { encoding: 'CP1254' }))).toEqual(['kış']);
  expect(brief(await read(bytes, { encoding: 'latin1' }))).toEqual(['kýþ']);
});

test.each(['klingon', 'base64', '__proto__', 'constructor', ''])(
  'there is no encoding %j',
  async (encoding) => {
    await expect(read('fox', { encoding })).rejects.toMatchObject({ code: 'unknown_encoding' });
  },
);

test.each(['café', 'jalapeño', 'piñata', 'Dvořák', 'Málaga'])(
  'an English list with %s stays English',
  async (word) => {
    const reading = await read(`weather\nthrough\nknight\n${word}`);
    expect([reading.language, reading.entries.length]).toEqual(['en', 4]);
  },
);

test.each([
  ['und-Armn', 'աղվես կատու'],
  ['und-Geor', 'მელა კატა'],
  ['und-Deva', 'कमल बिल्ली'],
  ['und-Latn', 'þorskur fjörður bók'],
])('an alphabet without a table gets the keyboard %s', async (language, words) => {
  const reading = await read(words.replaceAll(' ', '\n'));
  expect([reading.language, reading.skipped]).toEqual([language, []]);
});

test('the language comes from the user, else the file, else the letters', async () => {
  expect((await read('# language: es\ngato', { language: 'it' })).language).toBe('it');
  expect((await read('# language: es\ngato')).language).toBe('es');
  expect((await read('{"language": "es.", "words": ["gato"]}')).language).toBe('es');
  expect((await read('# language: xx\ngato')).language).toBe('en');
});

test('Turkish has two letters I', async () => {
  expect(brief(await read('kır\nKIR\nkir\nKİR', { language: 'tr' }))).toEqual(['kır', 'kir']);
});
