import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dailyWords } from '../../../packages/words/src/index.ts';
import { serve } from '../../../scripts/harness/server.ts';
import { root } from '../../../scripts/shell.js';

const web = join(root, 'dist/web');
const read = (...path) => readFileSync(join(...path), 'utf8');
const files = readdirSync(web, { recursive: true, withFileTypes: true })
  .filter((each) => each.isFile() && !/\.(br|gz|woff2|png)$/.test(each.name))
  .map((each) => relative(web, join(each.parentPath, each.name)));
const catalogue = JSON.parse(read(root, 'dist/data/generated/catalogue.json'));
const dictionaries = JSON.parse(read(root, 'dist/data/generated/dictionaries/index.json'));
const lists = files.filter((name) => /^assets\/.*\.txt$/.test(name));

test('the lists that are built for the browser are the bundled ones, byte for byte', () => {
  // The lists of several languages may be columns of one file.
  const names = new Set([...catalogue, ...dictionaries].map(({ file }) => file));
  const bundled = [...names].map((file) => read(root, 'dist/data', file));
  expect(lists.map((name) => read(web, name)).sort()).toEqual(bundled.sort());
});

test("no built file tells the daily's words from the rest of English", () => {
  const daily = new Set(dailyWords());
  for (const name of files) {
    const words = new Set(read(web, name).match(/\b[a-z]{6,9}\b/g));
    const found = [...words].filter((word) => daily.has(word)).length;
    // A dictionary has them all, lost among thousands. Any other file has a few by chance.
    expect(found < daily.size / 5 || found < words.size / 4, `${name} has ${found}`).toBe(true);
  }
});

test.each(dictionaries)("no built file tells the daily's words in $language", ({ language }) => {
  const daily = new Set(dailyWords(language).map((word) => word.toLowerCase()));
  for (const name of files) {
    const words = new Set(
      read(web, name)
        .toLowerCase()
        .match(/\p{L}+/gu),
    );
    const found = [...words].filter((word) => daily.has(word)).length;
    expect(found < daily.size / 2 || found < words.size / 20, `${name} has ${found}`).toBe(true);
  }
});

test("nothing that a browser fetches to play offline has an operator's words or an own list's", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-operator-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'lists'));
  writeFileSync(join(folder, 'phrases.txt'), 'zorblax one\nzorblax two\n');
  writeFileSync(join(folder, 'lists/staff.txt'), 'zorblax three\nzorblax four\n');
  const server = await serve(['--phrases', join(folder, 'phrases.txt'), '--lists', join(folder, 'lists')]);
  onTestFinished(server.stop);
  const get = async (path) => {
    const response = await fetch(new URL(path, server.url));
    return { status: response.status, body: await response.text() };
  };
  const upload = { method: 'POST', body: 'zorblax five\nzorblax six\n' };
  expect((await fetch(new URL('api/lists?name=Mine', server.url), upload)).status).toBe(201);

  const kept = [...(await get('sw.js')).body.matchAll(/url:["'`]([^"'`]+)/g)].map(([, url]) => url);
  expect(kept).toEqual(expect.arrayContaining(lists));
  for (const path of new Set([...kept, ...files, 'api/lists', 'api/info'])) {
    const { status, body } = await get(path);
    expect([path, status, /zorblax/i.test(body)]).toEqual([path, 200, false]);
  }
  for (const path of ['daily.txt', 'data/daily.txt', 'assets/daily.txt', 'phrases.txt', 'lists/staff.txt'])
    expect((await get(path)).status, path).toBe(404);
});
