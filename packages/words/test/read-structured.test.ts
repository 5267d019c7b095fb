import { expect, test } from 'vitest';
import { brief, read } from './list-files.ts';

test.each([
  ['["fox", "1. one", "2. two", "#tag"]', ['fox', '1. one', '2. two', '#tag']],
  ['[{"Hint": "Sly", "id": 7, "word": "fox", "topic": "Wood"}, "owl"]', ['fox: Sly [Wood]', 'owl']],
  ['[{"name": "fox", "hints": ["Sly", "Red"]}]', ['fox: Sly']],
  ['[{"beast": "fox", "trait": "Sly"}]', ['fox: Sly']],
  ['[{"phrase": "fox", "clue": "Sly"}, {"word": "owl", "hint": "Wise"}]', ['fox: Sly', 'owl: Wise']],
  [
    '{"Birds": ["owl", {"word": "jay", "clue": "Blue"}], "Phrases": ["Well done"]}',
    ['owl [Birds]', 'jay: Blue [Birds]', 'Well done [Phrases]'],
  ],
  [
    '{"__proto__": ["owl"], "constructor": ["jay"], "2": ["cod"]}',
    ['owl [__proto__]', 'jay [constructor]', 'cod [2]'],
  ],
  ['{"Birds": ["owl"], "Birds": ["jay"]}', ['owl [Birds]', 'jay [Birds]']],
  ['{"meta": {"by": "me"}, "version": 2, "words": ["fox"]}', ['fox']],
  ['{"categories": [{"name": "Birds", "words": ["owl"]}]}', ['owl [Birds]']],
  ['{"fox": "Sly", "word": "A unit", "owl": "Wise"}', ['fox: Sly', 'word: A unit', 'owl: Wise']],
  ['{"fox": {"clue": "Sly"}}', ['fox: Sly']],
  ['{"fox": {"trait": "Sly"}, "owl": {"trait": "Wise"}}', ['fox: Sly', 'owl: Wise']],
  [
    '[{"id": "a", "cells": {"beast": "fox", "trait": "Sly"}}, {"id": "b", "cells": {"beast": "owl", "trait": "Wise"}}]',
    ['fox: Sly', 'owl: Wise'],
  ],
  ['[{"term": {"lang": "en", "form": "fox"}, "hint": {"by": "me", "text": "Sly"}}]', ['fox: Sly']],
  ['{"Birds": {"owl": "Wise"}, "Fish": {"cod": "Cold"}}', ['owl: Wise [Birds]', 'cod: Cold [Fish]']],
  ['{"es": {"dog": "perro"}, "fr": {"dog": "chien"}}', ['dog: perro [es]']],
  ['{"es": {"dog": "perro"}}', ['dog: perro [es]']],
  ['[{"id": 1, "translations": {"en": "dog", "de": "Hund"}}]', ['dog: Hund']],
  ['[{"word": "dog", "translations": {"de": "Hund", "fr": "chien"}}]', ['dog: Hund']],
  ['{"Easy": {"1": "fox"}, "Hard": {"1": "lynx"}}', ['fox [Easy]', 'lynx [Hard]']],
  ['{"1": {"beast": "fox"}, "2": {"beast": "owl"}}', ['fox', 'owl']],
  ['[["id", "word", "clue", "level"], [1, "fox", "Sly", "easy"]]', ['fox: Sly']],
  ['[["a", "b", "c", "d"], ["e", "f", "g", "h", "i"]]', [...'abcdefghi']],
  ['{"Birds": {"owl": "Wise"}}', ['owl: Wise [Birds]']],
  ['[["clue", "word"], ["Sly", "fox"]]', ['fox: Sly']],
  ['{"word": "fox"}\n{"word": "owl"}\n', ['fox', 'owl']],
  ['// mine\n[\n"fox", /* and */ "owl",\n]', ['fox', 'owl']],
])('the JSON %s is a list', async (text, entries) => {
  expect(brief(await read(text))).toEqual(entries);
});

test('JSON gives its title, its language and the line of what is skipped', async () => {
  expect(
    await read('{"title": "Granja", "language": "es-MX", "words": [\n"gato",\n42,\nnull]}'),
  ).toMatchObject({
    title: 'Granja',
    language: 'es',
    skipped: [{ line: 3 }, { line: 4 }],
  });
});

const KVTML = `<?xml version="1.0"?>
<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd">
<kvtml version="2.0"><information><title>Skog</title></information>
<identifiers><identifier id="0"><locale>nb_NO</locale></identifier><identifier id="1"><locale>en</locale></identifier></identifiers>
<entries>
<entry id="0"><translation id="1"><text>fox</text></translation><translation id="0"><text>rev</text></translation></entry>
<entry id="1"><translation id="0"><text><![CDATA[bj]]>&#248;rk</text></translation><translation id="1"><text>birch</text></translation></entry>
<entry id="2"/>
</entries>
<lessons><container><name>Dyr</name><entry id="0"/></container><container><name>Tre</name><entry id="1"/></container></lessons>
</kvtml>`;

test('KVTML gives words, language, title and lessons, and translations for want of comments', async () => {
  const reading = await read(KVTML);
  expect(brief(reading)).toEqual(['rev: fox [Dyr]', 'bjørk: birch [Tre]']);
  expect(reading).toMatchObject({ format: 'kvtml', language: 'nb', title: 'Skog', skipped: [{ line: 8 }] });
});

test('a comment in KVTML is the clue', async () => {
  const reading = await read(KVTML.replace('rev</text>', 'rev</text><comment>Lur</comment>'));
  expect(reading.entries[0].clue).toBe('Lur');
});

test('the first version of KVTML is read, also in Latin-1', async () => {
  const xml = '<?xml version="1.0" encoding="ISO-8859-1"?><kvtml><e><o l="sv">räv</o><t>fox</t></e></kvtml>';
  expect(await read(Buffer.from(xml, 'latin1'))).toMatchObject({
    language: 'sv',
    entries: [{ phrase: 'räv', clue: 'fox' }],
  });
});

test.each(['"fox"', 'SYSTEM "words.txt"'])(
  'an entity defined as %s is never expanded',
  async (definition) => {
    const xml = `<!DOCTYPE kvtml [<!ENTITY x ${definition}>]><kvtml><e><o>&x;</o></e></kvtml>`;
    await expect(read(xml)).rejects.toThrow('an entity of its own on line 1');
  },
);

test.each([
  ['[{"de": "Fuchs", "en": "fox", "grammar": {"gender": "m"}, "level": 2}]', ['Fuchs: fox']],
  [
    '[{"word": {"ipa": "foks", "phrase": "fox"}, "meanings": [{"pos": "n", "definition": "Sly"}]}]',
    ['fox: Sly'],
  ],
  ['[{"id": "a1", "fields": {"word": "fox", "hint": "Sly"}}]', ['fox: Sly']],
  ['[{"word": "fox", "like": [{"word": "dog"}], "senses": [{"definition": "Sly"}]}]', ['fox: Sly']],
  [
    '[{"source": {"text": "fox"}, "target": {"text": "Fuchs"}}, {"source": {"text": "owl"}, "target": {"text": "Eule"}}]',
    ['fox: Fuchs', 'owl: Eule'],
  ],
  [
    '[{"type": "noun", "content": {"text": "fox"}}, {"type": "noun", "content": {"text": "owl"}}]',
    ['fox [noun]', 'owl [noun]'],
  ],
])('the nested fields of %s are no entries of their own', async (text, entries) => {
  expect(brief(await read(text))).toEqual(entries);
});

test('the lessons of the first version of KVTML are categories', async () => {
  const lessons = '<lesson><desc no="1">Birds</desc><desc no="2">Fish</desc></lesson>';
  const xml = `<kvtml>${lessons}<e m="2"><o>cod</o></e><e m="1"><o>owl</o></e><e><o>elk</o></e></kvtml>`;
  expect(brief(await read(xml))).toEqual(['cod [Fish]', 'owl [Birds]', 'elk']);
});

test.each([
  ['it', 'gatto cane', 'it', 2, []],
  ['en', 'лиса сова', 'ru', 2, []],
  ['cy', 'tŷ cath', 'cy', 2, []],
  ['hi', 'कमल fox owl', 'hi', 1, ['language']],
])('the locale %s over %s gives the keyboard %s', async (locale, words, language, size, doubts) => {
  const entries = words.split(' ').map((word) => `<e><o l="${locale}">${word}</o></e>`);
  const reading = await read(`<kvtml>${entries.join('')}</kvtml>`);
  expect([reading.language, reading.entries.length]).toEqual([language, size]);
  expect(reading.doubts.map(({ about }) => about)).toEqual(doubts);
});

test('the language follows the column that is played', async () => {
  expect(await read(KVTML, { columns: 'clue,skip,phrase' })).toMatchObject({ language: 'en' });
  const table = 'Nederlands,Italian\nhond,cane\nkat,gatto';
  expect(await read(table)).toMatchObject({ language: 'nl', doubts: [] });
  expect(await read(table, { columns: 'clue,phrase' })).toMatchObject({ language: 'it' });
});
