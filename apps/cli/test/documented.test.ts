// Each flag in the docs is there. Those that no other test gives to the built command are checked here for their effect.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { workbookOf } from '../../../packages/words/test/list-files.ts';
import { codeIn, DOC_PAGES, readDoc, rowsUnder } from '../../../scripts/harness/docs.ts';
import { hangman, scratch } from './hangman.ts';

const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];
const flagRows = (page) => rowsUnder('Flag', page);

/** The pages whose tables of flags hold for a command. */
const TABLES = {
  serve: ['server.md', 'word-lists.md'],
  play: ['terminal.md', 'word-lists.md'],
  check: ['word-lists.md'],
};

/** What the docs give to each command: in its tables, and wherever they show it being run. */
const documented = new Map();
const give = (command, names) => documented.set(command, [...(documented.get(command) ?? []), ...names]);
for (const [command, pages] of Object.entries(TABLES))
  give(
    command,
    pages.flatMap(flagRows).flatMap(([flags]) => flagsIn(flags)),
  );
for (const [flags, commands] of flagRows('solver.md'))
  for (const command of commands.includes('both') ? ['suggest', 'rate'] : codeIn(commands))
    give(command, flagsIn(flags));
for (const page of DOC_PAGES)
  for (const [, command, rest] of readDoc(page).matchAll(/(?:^|`)hangman ([a-z][a-z-]*)([^`|#\n]*)/gm))
    give(command, flagsIn(rest));

test('the docs show every command', () => {
  const commands = hangman(['--help']).stdout.match(/(?<=^ {2})[a-z][\w-]*/gm);
  expect([...documented.keys(), 'help'].sort()).toEqual(commands.sort());
});

test.each([...documented])('%s takes each flag that the docs give it', (command, flags) => {
  const taken = hangman([command, '--help']).stdout.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm);
  expect(flags.filter((flag) => !taken.includes(flag))).toEqual([]);
});

test('serve reads each documented variable for its own flag', () => {
  const options = hangman(['serve', '--help'])
    .stdout.replace(/\s+/g, ' ')
    .split(/ (?=--[\w-]+ [<[])/);
  const pairs = flagRows('server.md').flatMap(([flags, variables]) =>
    codeIn(variables).map((name, at) => [flagsIn(flags)[at], name]),
  );
  expect(pairs).toContainEqual(['--port', 'PORT']);
  for (const [flag, name] of pairs)
    expect(options.find((option) => option.startsWith(`${flag} `))).toContain(`env: ${name})`);
});

describe('check', () => {
  function check(content, ...flags) {
    const cwd = scratch();
    writeFileSync(join(cwd, 'list'), content);
    return hangman(['check', 'list', ...flags], { cwd }).stdout;
  }
  const phrases = (content, ...flags) =>
    JSON.parse(check(content, '--json', ...flags)).entries.map(({ phrase }) => phrase);

  test.each([
    ['--format words', 'red fox\nbarn owl\n', ['red', 'fox', 'barn', 'owl']],
    ['--first-line 2', 'elk\nfox\nowl\n', ['fox', 'owl']],
    ['--markers', 'elk\nhare\nowl\n7. fox\n', ['elk', 'hare', 'owl', 'fox']],
    ['--no-markers', '1. fox\n2. owl\n3. elk\n', ['1. fox', '2. owl', '3. elk']],
    ['--no-comments', 'fox\n# owl\nelk\n', ['fox', '# owl', 'elk']],
    [
      '--sheet Birds',
      workbookOf({ Beasts: [['fox'], ['elk']], Birds: [['owl'], ['wren']] }),
      ['owl', 'wren'],
    ],
  ])('%s changes what is read', (flags, content, wanted) => {
    expect(phrases(content, ...flags.split(' '))).toEqual(wanted);
    expect(phrases(content)).not.toEqual(wanted);
  });

  test('--all lists more than the first twenty entries', () => {
    const list = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `${letter}oo\n`).join('');
    expect(check(list)).not.toContain('zoo');
    expect(check(list, '--all')).toContain('zoo');
  });
});

test('play --lists offers each file of a folder', () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'mine'));
  writeFileSync(join(cwd, 'mine/Week 3.txt'), 'yacht\n');
  const { stdout } = hangman(['play', '--lists', 'mine', '--list', 'week-3'], { cwd, input: 'yacht\n' });
  expect(stdout).toContain('You win! The phrase was yacht');
});
