import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { call, refusal, saveList } from './own-lists.ts';
import { serve } from './process.ts';

let server;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

const preview = (body, query = {}) => call(server, 'POST', '/preview', { body, query });

describe('a preview', () => {
  const file = Buffer.from('Ord;Hint\nblåbær;Vokser i skogen\nsnø;Hvit om vinteren\nsnø;Kald\n', 'latin1');

  test('says how the file was read', async () => {
    expect((await preview(file, { file: 'uke.csv' })).body).toMatchObject({
      encoding: 'windows-1252',
      language: 'nb',
      separator: ';',
      columns: [{ role: 'phrase' }, { role: 'clue' }],
      size: 2,
      entries: [{ phrase: 'blåbær', clue: 'Vokser i skogen' }, { phrase: 'snø' }],
      skipped: [{ line: 4 }],
    });
  });

  test('follows corrections, and so does saving', async () => {
    const query = {
      file: 'uke.csv',
      columns: 'clue,phrase',
      language: 'da',
      firstLine: 3,
      encoding: 'macintosh',
    };
    const entries = [
      { phrase: 'Hvit om vinteren', clue: 'sn¯' },
      { phrase: 'Kald', clue: 'sn¯' },
    ];
    expect((await preview(file, query)).body).toMatchObject({ language: 'da', entries });
    expect((await (await saveList(server, file, query)).page()).entries).toEqual(entries);
  });

  test.each([
    ['%PDF-1.7', {}, 'unsupported_format'],
    ['', {}, 'empty'],
    ['123', {}, 'nothing_playable'],
    ['a', { encoding: 'morse' }, 'unknown_encoding'],
    ['a', { langauge: 'es' }, 'bad_request'],
  ])('of %j with %j is refused as %s', async (body, query, code) => {
    expect(await preview(body, query)).toMatchObject(refusal(400, code));
  });
});

describe('an upload without looking', () => {
  const SECRETS = /zebra|quagga|okapi|striped|ж/i;

  test.each([
    [
      'a table with a title',
      'Zebra\n\nWord,Clue,Quagga\nokapi,striped,x\nokapi,,\nжук,,\nzebra,striped,y',
      { file: 'a.csv' },
    ],
    [
      'an entry taken for a header',
      'zebra,striped\nquagga,striped\nokapi,striped',
      { format: 'table', firstLine: 2 },
    ],
    [
      'JSON',
      '{"title":"zebra","language":"quagga","words":[{"word":"okapi","zebra \\" quagga":"striped"}]}',
      {},
    ],
    ['a file with nothing playable', 'жук', { language: 'en' }],
  ])('sends nothing back of %s', async (_, body, overrides) => {
    expect((await preview(body, overrides)).text).toMatch(SECRETS);
    const query = { ...overrides, unseen: true };
    expect((await preview(body, query)).text).not.toMatch(SECRETS);
    expect((await call(server, 'POST', '', { body, query })).text).not.toMatch(SECRETS);
  });

  test('still counts what was read and skipped, and later additions stay unseen too', async () => {
    const list = await saveList(server, 'zebra\nzebra\nokapi', { unseen: true });
    expect(list).toMatchObject({ list: { unseen: true }, reading: { size: 2, skipped: [{ line: 2 }] } });
    const addition = await list.append('quagga');
    expect(addition.body.added).toBe(1);
    expect(addition.text).not.toMatch(SECRETS);
  });
});

describe('editing', () => {
  test('adding a file leaves out what the list has, and says what was skipped', async () => {
    const list = await saveList(server, 'yacht');
    expect((await list.append('YACHT\nrhythm\n42')).body).toMatchObject({
      added: 1,
      list: { size: 2, lengths: [5, 6] },
      reading: { size: 2, skipped: [{ line: 3 }] },
    });
    expect(await list.phrases()).toEqual(['yacht', 'rhythm']);
  });

  test('a corrected entry keeps its place', async () => {
    const list = await saveList(server, 'yaht\nrhythm');
    await list.change({
      replace: { phrase: 'yaht', by: { phrase: ' yacht ', clue: 'A boat', category: '' } },
    });
    expect((await list.page()).entries).toEqual([{ phrase: 'yacht', clue: 'A boat' }, { phrase: 'rhythm' }]);
  });

  test('a clue that contains its phrase is kept, as an import keeps it', async () => {
    const list = await saveList(server, 'old');
    await list.change({ add: [{ phrase: 'new', clue: 'It is new' }] });
    expect((await list.page()).entries).toContainEqual({ phrase: 'new', clue: 'It is new' });
  });

  test.each([
    [{ add: [{ phrase: 'new' }, { phrase: 'SNØ' }] }, 409, 'duplicate'],
    [{ add: [{ phrase: 'new', clue: 'a\0b' }] }, 400, 'control_character'],
    [{ replace: { phrase: 'gone', by: { phrase: 'new' } } }, 404, 'unknown_entry'],
    [{ remove: ['snø', 'is'] }, 400, 'last_entry'],
    [{ language: 'ru' }, 400, 'foreign_letter'],
    [{ name: 'a\0b', remove: ['is'] }, 400, 'control_character'],
    [{ name: ' ' }, 400, 'no_name'],
  ])('%j is refused and changes nothing', async (change, status, code) => {
    const list = await saveList(server, 'snø\nis', { name: 'Vinter', language: 'nb' });
    expect(await list.change({ name: 'Other', ...change })).toMatchObject(refusal(status, code));
    expect(await list.phrases()).toEqual(['snø', 'is']);
    expect((await call(server, 'GET', `/${list.id}`)).body).toMatchObject({ name: 'Vinter', language: 'nb' });
  });

  test('a download keeps formulas as text, and reads back as the same list', async () => {
    const entries = [
      { phrase: '=SUM(A1)', clue: '@home, "quoted"' },
      { phrase: 'niño', category: '+plus' },
    ];
    const list = await saveList(server, entries, { name: '../"Año"/1', language: 'es' });
    const { text, headers } = await list.csv();
    expect(text).toContain("\r\n'=SUM(A1),");
    expect(headers.get('content-type')).toContain('text/csv');
    expect(headers.get('content-disposition')).toMatch(/^attachment; filename="\.\.-/);
    expect((await preview(text, { file: 'a.csv' })).body).toMatchObject({ language: 'es', entries });
  });
});

test.each(['\u200b', '\u3164', '\u2800 \u2800'])(
  'a list is never given a name that shows nothing: %j',
  async (name) => {
    expect(await call(server, 'POST', '', { body: 'yacht', query: { name } })).toMatchObject(
      refusal(400, 'no_name'),
    );
    const saved = await saveList(server, 'yacht', { file: `${name}.txt` });
    expect(saved.list.name).toBe('Word list');
    expect(await saved.change({ name })).toMatchObject(refusal(400, 'no_name'));
  },
);

test('entries that were saved whole stay so until they are read again, and none is lost then', async () => {
  const list = await saveList(server, 'der Teppich, -e\nsofa / couch\nsofa\nlorry / truck', {
    format: 'lines',
    alternatives: false,
  });
  expect((await list.page()).rereadable).toEqual({ count: 2, example: 'der Teppich, -e' });
  await list.change({ reread: true });
  expect(await list.page()).toEqual({
    found: 4,
    from: 0,
    entries: [
      { phrase: 'der Teppich', note: '-e' },
      { phrase: 'sofa / couch' },
      { phrase: 'sofa' },
      { phrase: 'lorry', also: ['truck'] },
    ],
  });
});
