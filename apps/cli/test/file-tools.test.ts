import { existsSync, linkSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hangman, scratch } from './hangman.ts';

function folderWith(files) {
  const cwd = scratch();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return cwd;
}

test('check prints a reading as JSON, and takes overrides', () => {
  const cwd = folderWith({ 'a.csv': Buffer.from('Sly;räv\nAgain;RÄV\n', 'latin1') });
  const flags = ['--json', '--encoding', 'latin1', '--language', 'sv', '--columns', 'clue,phrase'];
  expect(JSON.parse(hangman(['check', 'a.csv', ...flags], { cwd }).stdout)).toMatchObject({
    encoding: 'latin1',
    language: 'sv',
    entries: [{ phrase: 'räv', clue: 'Sly' }],
    skipped: [{ line: 2, reason: 'It is a duplicate of line 1.' }],
    notes: expect.arrayContaining(['Column 1 is the clue, column 2 is the phrase.']),
  });
});

test('check tells a person what was read, without control characters', () => {
  const cwd = folderWith({ 'a.json': '{"title": "\\u001b[2JWood", "Birds": ["owl", "\\u001b[31mjay"]}' });
  const { stdout } = hangman(['check', 'a.json'], { cwd });
  expect(stdout).toMatch(/^a\.json: 1 entry, 1 skipped\n.*English.*Line 1: .*owl {2}\[Birds\]\n$/s);
  expect(stdout).not.toContain('\x1b');
});

test('check prints a doubt with the flag that settles it', () => {
  const cwd = folderWith({ 'a.txt': 'Birds:\nowl\nFish:\ncod\n' });
  expect(hangman(['check', 'a.txt'], { cwd }).stdout).toMatch(/In doubt.*--lines heading/s);
  const { stdout } = hangman(['check', 'a.txt', '--assume', 'headings', '--json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    doubts: [],
    entries: [{ phrase: 'owl', category: 'Birds' }, {}],
  });
});

test('add appends until quit, and says why it turns an entry down', () => {
  const cwd = folderWith({ 'a.txt': 'fox\r\n' });
  expect(hangman(['add', 'a.txt'], { cwd, input: 'owl\n\nFox\n Quit \nelk\n' })).toMatchObject({
    status: 0,
    stdout: 'Added 1 entry to a.txt.\n',
    stderr: '"Fox" was not added. It is already in the list.\n',
  });
  hangman(['add', 'a.txt'], { cwd, input: 'bee' });
  expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe('fox\r\nowl\r\nbee\r\n');
});

test('number prints a safe copy, and writes an exact one', () => {
  const cwd = folderWith({ 'a.txt': 'first line\r\n\r\n\tbell\x07' });
  expect(hangman(['number', 'a.txt'], { cwd }).stdout).toBe('1 first line\n2 \n3 \tbell\uFFFD');
  hangman(['number', 'a.txt', 'b.txt'], { cwd });
  expect(readFileSync(join(cwd, 'b.txt'), 'utf8')).toBe('1 first line\r\n2 \r\n3 \tbell\x07');
});

test.each(['./a.txt', 'soft.txt', 'hard.txt'])('number never overwrites its input, named as %s', (out) => {
  const cwd = folderWith({ 'a.txt': 'fox\n' });
  symlinkSync('a.txt', join(cwd, 'soft.txt'));
  linkSync(join(cwd, 'a.txt'), join(cwd, 'hard.txt'));
  expect(hangman(['number', 'a.txt', out], { cwd }).status).toBe(1);
  expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe('fox\n');
});

test('stats prints its counts for a person or as JSON', () => {
  const cwd = folderWith({ 'a.txt': 'The fox, the owl.\n' });
  expect(hangman(['stats', 'a.txt'], { cwd }).stdout).toMatch(/Words: +4\n.* {2}z {2}0\n.*the +2\n/s);
  expect(JSON.parse(hangman(['stats', 'a.txt', '--json'], { cwd }).stdout)).toMatchObject({
    characters: 18,
    letters: { t: 2, z: 0 },
    lines: 1,
    words: 4,
    longestWord: 'The',
    averageWordLength: 3,
    wordCounts: { the: 2, fox: 1, owl: 1 },
  });
});

test.each([
  ['check gone.txt', 1, 'Cannot read gone.txt: there is no such file.'],
  ['check a.pdf', 1, 'a.pdf is a PDF'],
  ['check a.txt --language xx', 2, 'There is no language "xx"'],
  ['add a.txt --encoding xx', 2, 'There is no encoding "xx"'],
  ['add .', 1, 'it is a folder'],
  ['add a.txt/b.txt', 1, 'part of its path is not a folder'],
  ['stats .', 1, 'it is a folder'],
  ['stats a.pdf', 1, 'a.pdf is a PDF, not plain text.'],
  ['number gone.txt out.txt', 1, 'there is no such file'],
  ['number a.txt gone/out.txt', 1, 'Cannot write gone/out.txt: its folder does not exist.'],
])('%s stops with status %i and one sentence', (line, status, sentence) => {
  const cwd = folderWith({ 'a.txt': 'fox\n', 'a.pdf': '%PDF-1.7' });
  const result = hangman(line.split(' '), { cwd });
  expect([result.status, result.stdout, existsSync(join(cwd, 'out.txt'))]).toEqual([status, '', false]);
  expect(result.stderr.trim().split('\n')).toEqual([expect.stringContaining(sentence)]);
});

test('--version prints the version of the package', () => {
  const { version } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
  expect(hangman(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});
