import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bin, hangman, scratch } from './hangman.ts';

function dictionary(words = 'hangman\ncat\ncow\n') {
  const file = join(scratch(), 'words.txt');
  writeFileSync(file, words);
  return ['--dictionary', file];
}

test('a board gets one letter from the bundled dictionary', () => {
  expect(hangman(['suggest', 'ELEP_ANT', 'S'])).toMatchObject({ status: 0, stdout: 'H\n', stderr: '' });
});

test('a board may be typed in any case, spaced out, and with commas between its wrong letters', () => {
  const input = 'C__\tA\nc__\ta,e\r\nC _ T\t\nC_T\n';
  expect(hangman(['suggest', '--misses', '1', ...dictionary()], { input }).stdout).toMatch(
    /^[OW]\n[OW]\nA\nA\n$/,
  );
});

test('a malformed line gets a line of its own and the stream goes on', () => {
  const bad = ['', 'CAT\t', 'C__\t7', 'C__\tC', 'C__\tA\tB', 'Я__\t', '_'.repeat(200), '_\u001b_'];
  const input = `${['CA_\t', ...bad, 'CO_\t'].join('\n')}`;
  const { status, stdout, stderr } = hangman(['suggest', ...dictionary()], { input });
  expect(stdout).toBe(`T\n${'?\n'.repeat(bad.length)}W\n`);
  expect(stderr.match(/^Line \d+: .+\.$/gm)).toHaveLength(bad.length);
  expect(status).toBe(1);
});

test('each line is answered before the next is read', async () => {
  const child = spawn(process.execPath, [bin, 'suggest', ...dictionary()], { cwd: scratch() });
  onTestFinished(() => child.kill());
  for (const [board, letter] of Object.entries({ CA_: 'T', CO_: 'W' })) {
    child.stdin.write(`${board}\t\n`);
    expect(String(await once(child.stdout, 'data'))).toBe(`${letter}\n`);
  }
  child.stdin.end();
  expect((await once(child, 'exit'))[0]).toBe(0);
});

test('a board that cannot be played is wrong usage, told in one sentence', () => {
  expect(hangman(['suggest', 'CAT', ...dictionary()])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'The board has no blank (_) to fill.\n',
  });
});

test('a language without a dictionary is guessed blind, and says so', () => {
  const { stdout, stderr } = hangman(['suggest', '--language', 'ru', '_____']);
  expect(stdout).toBe('О\n');
  expect(stderr).toMatch(/no Russian dictionary/);
});

test('a dictionary brings its own alphabet', () => {
  expect(hangman(['suggest', 'КО_КА', ...dictionary('кошка\nсобака\nмышь\n')]).stdout).toBe('Ш\n');
});
