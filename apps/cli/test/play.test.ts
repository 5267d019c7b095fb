import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bin, hangman, scratch } from './hangman.ts';

/** Plays in a folder that holds `files`. `typed` has a comma where Enter is pressed. */
function play(flags, typed, files = {}, cwd = scratch()) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const input = typed && `${typed.replaceAll(',', '\n')}\n`;
  return hangman(['play', ...flags.split(' ').filter(Boolean)], { input, cwd });
}

const answersIn = ({ stdout }) => [...stdout.matchAll(/The phrase was (.*)/g)].map(([, phrase]) => phrase);
const PETS = { 'phrases.txt': 'cat\ndog\n' };

describe('a round', () => {
  test('shows the messages, gallows, turn and wrong letters of the worked example', () => {
    const { stdout } = play('', 'E,t,A');
    expect(stdout).toContain('Your guess of E is incorrect.\nAdded Head!\n');
    expect(stdout).toContain('Your guess of T is incorrect.\nAdded Left Arm!\n');
    expect(stdout).toContain(`There are 2 of the letter A

Letters Left: B C D F G H I J K L M N O P Q R S U V W X Y Z
Misses Left: 4

 +--+
 | \\0
 |
 |
 |
++++++++      _ A _ _ _ A _

Turn: 3
Incorrect Letters: E,T
Guess a letter: =>`);
  });

  test('that is lost ends on the whole figure and the phrase', () => {
    expect(play('', 'q,w,e,r,t,y').stdout).toContain(
      ' +--+\n | \\0/\n |  |\n | / \\\n |\n++++++++      _ _ _ _ _ _ _\n\nYou lose. The phrase was Hangman\n',
    );
  });

  test('says why it refuses a guess, at no cost', () => {
    const { stdout } = play('', 'x,X,7,,ab,ж,/nope,/add,/misses 0,/review', PETS);
    const reasons = ['already been tried', 'must be a single letter', 'guess has 2', 'Russian', 'no command'];
    for (const reason of [...reasons, '/add WORD', 'from 1 to 25', 'once it is over']) {
      expect(stdout).toContain(reason);
    }
    expect(stdout.match(/Misses Left: \d/g)).toEqual(['Misses Left: 6', 'Misses Left: 5']);
  });

  test('reviews a category’s round among that category’s entries', () => {
    const { stdout } = play('--list countries --order sequential', 'z,argentina,/review');
    expect(stdout).toMatch(/Your round: \d words were possible at the start/);
    expect(stdout).not.toContain('Australia');
  });

  test('takes whole phrases and hints, each wrong one for a miss', () => {
    const { stdout } = play('', 'cow,/hint,CAT', PETS);
    expect(stdout).toContain('Incorrect Phrases: cow');
    expect(stdout).toMatch(/Misses Left: 4\n[^T]*C _ _\n/);
    expect(stdout).toContain('You win! The phrase was cat');
  });

  test("follows the language's letters", () => {
    const files = { 'phrases.txt': 'cañón\n' };
    expect(play('--language es', 'n,o', files).stdout).toContain('_ _ _ Ó N');
    expect(play('--language es --accents strict', 'o', files).stdout).toContain('guess of O is incorrect');
  });

  test('lets no control character from a file or the input reach the terminal', () => {
    const files = { 'a\u001b[2J.txt': 'red\u001b[31m\ncat\n' };
    const { stdout, stderr } = play('--phrases a\u001b[2J.txt', '/\u001b[2J,/add dog,cat', files);
    expect(stdout).toContain('You win!');
    expect(stdout + stderr).not.toContain('\u001b');
  });
});

describe('a sitting', () => {
  test('goes down the file, starts over and ends with the score', () => {
    const result = play('--misses 1', 'cat,maybe,y,x,YES,c,a,t,n,y', PETS);
    expect(answersIn(result)).toEqual(['cat', 'dog', 'cat']);
    expect(result.stdout).toContain('Please answer y or n.');
    expect(result.stdout).toMatch(/2 wins and 1 loss\. Thanks for playing!\n$/);
    expect([result.status, result.stderr]).toEqual([0, '']);
  });

  test.each(['cat,y,d', 'cat,y,/quit,dog'])(
    'left in mid-round by %s counts that round for nobody',
    (typed) => {
      const result = play('', typed, PETS);
      expect(result.stdout).toContain('1 win and 0 losses');
      expect([result.status, answersIn(result)]).toEqual([0, ['cat']]);
    },
  );

  test('ends with the score on Ctrl-C', async () => {
    const child = spawn(process.execPath, [bin, 'play'], { cwd: scratch() });
    onTestFinished(() => child.kill());
    let stdout = '';
    child.stdout.on('data', (text) => {
      stdout += text;
    });
    child.stdin.write('hangman\n');
    await expect.poll(() => stdout, { timeout: 50_000 }).toContain('Play again?');
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(stdout).toContain('1 win and 0 losses');
  });

  test('deals a list at random with its clues, and the same again for the same seed', () => {
    const deals = (seed) => play(`--list animals --length 9 --misses 1 --seed ${seed}`, 'z,y,z,y,z');
    const first = deals('one');
    expect(first.stdout).toContain('Clue: ');
    expect(answersIn(first).map((phrase) => phrase.replace(' ', '').length)).toEqual([9, 9, 9]);
    expect(deals('one').stdout).toBe(first.stdout);
    expect(answersIn(deals('two'))).not.toEqual(answersIn(first));
  });

  test('a seed deals and dodges as it did in earlier releases', () => {
    const listed = play(
      '--list animals --misses 1 --seed one',
      'z,/review,y,/length 5,z,y,/misses 2,z,q,y,/list countries,q,x',
    );
    expect(answersIn(listed)).toEqual(['Elephant', 'Otter', 'Zebra']);
    expect(answersIn(play('--judge clever --misses 3 --seed 2', 'e,a,i,o,u,s,t'))).toEqual(['blowups']);
  });

  test('a word that is added but cannot be dealt leaves the deck as it was', () => {
    const deals = (add) =>
      play('--order random --length 3 --misses 1 --seed 6', `q,y,${add}q,y,q,y,q,y,q`, {
        'phrases.txt': 'cat\ndog\nhen\nfox\nowl\nbee\n',
      });
    expect(answersIn(deals(''))).toHaveLength(5);
    expect(answersIn(deals('/add camel,'))).toEqual(answersIn(deals('')));
  });

  test('changes its choices at once before a guess, and from the next round after one', () => {
    const result = play('', '/misses 1,x,/length 5,y,s,/misses 2,x,y', {
      'phrases.txt': 'cat\ndog\nhorse\n',
    });
    expect(answersIn(result)).toEqual(['cat', 'horse']);
    expect(result.stdout.match(/Misses Left: \d/g).at(-1)).toBe('Misses Left: 2');
  });

  test('shows the ids of the lists, and none of their entries', () => {
    const { stdout } = play('--show-lists', '', PETS);
    expect(stdout).toMatch(/^phrases +Phrase file +2 +3$/m);
    expect(stdout).toMatch(/^us-presidents +US presidents +45 /m);
    expect(stdout).not.toContain('dog');
  });
});

describe('/add', () => {
  test('adds to the phrase file in use, and the word is dealt in its turn', () => {
    const cwd = scratch();
    const result = play('', '/add sea  lion,/add 42,cat,y,dog,y,sea lion', PETS, cwd);
    expect(readFileSync(join(cwd, 'phrases.txt'), 'utf8')).toBe('cat\ndog\nsea lion\n');
    expect(result.stdout).toContain('at least one letter');
    expect(answersIn(result)).toEqual(['cat', 'dog', 'sea lion']);
  });

  test("starts a list of the player's own when the phrase file is the bundled one", () => {
    const cwd = scratch();
    expect(play('', '/add quokka', {}, cwd).stdout).toContain('/list my-words');
    expect(answersIn(play('--list my-words', 'quokka', {}, cwd))).toEqual(['quokka']);
  });
});

describe('a judge that may dodge', () => {
  const RHYMES = { 'words.txt': 'bat\ncat\nhat\nmat\n' };

  test.each(['lookahead', 'greedy'])(
    'with %s cunning ends on the one word left, and shows how',
    (cunning) => {
      const result = play(
        `--judge clever --cunning ${cunning} --dictionary words.txt`,
        'b,c,hat,m,a,t',
        RHYMES,
      );
      expect(result.stdout).toContain('You win! The phrase was mat');
      expect(result.stdout).toContain('How the judge dodged: 4 words were possible');
      expect(result.stdout).toMatch(/^C miss +33% +A 100% +2 +hat, mat$/m);
    },
  );

  test('is asked about before the answer is shown, and was what it says it was', () => {
    const typed = Array(20).fill('b,c,h,a,t,m,honest,y').join();
    const { stdout } = play('--judge mystery --phrases words.txt --seed 1', typed, RHYMES);
    const rounds = [
      ...stdout.matchAll(/=> honest\n(.*)\nThe judge was (\w+)\.\nYou win! The phrase was (\w+)/g),
    ];
    const endings = (judge) => new Set(rounds.filter((round) => round[2] === judge).map((round) => round[3]));
    expect(rounds.length).toBe(20);
    expect(rounds.every(([, mark, judge]) => (mark === 'Right!') === (judge === 'honest'))).toBe(true);
    expect(endings('clever')).toEqual(new Set(['mat']));
    expect(endings('honest').size).toBeGreaterThan(1);
  });

  test('deals words of the difficulty asked for', () => {
    const words = {
      'words.txt': `${[...'bcdfghjklmnpqrstvwxz'].map((first) => `${first}ay\n`).join('')}elephant\n`,
    };
    const deals = (level) =>
      play(`--dictionary words.txt --list dictionary --difficulty ${level}`, '', words);
    expect(deals('easy').stdout).toContain('      _ _ _ _ _ _ _ _\n');
    expect(deals('brutal').stdout).toContain('      _ _ _\n');
  });
});

test.each([
  ['--misses 26', 2, 'from 1 to 25'],
  ['--language xx', 2, 'has an alphabet, such as xh, en'],
  ['--judge human', 2, 'file, clever, mystery'],
  ['--list nope', 2, 'no list "nope"'],
  ['--list my-words', 1, 'no list of your own yet'],
  ['--phrases absent.txt', 1, 'no such file'],
  ['--length 9', 1, 'the lengths in this list are 3, 5'],
  ['--judge clever --list phrases', 1, 'too few entries'],
])('%s stops with status %i and one sentence', (flags, status, cause) => {
  const result = play(flags, '', { 'phrases.txt': 'cat\nhorse\n' });
  expect([result.status, result.stdout]).toEqual([status, '']);
  expect(result.stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});

test('a guess about the phrase file can be overruled, for /add too', () => {
  const cwd = scratch();
  const files = { 'capitals.csv': 'Peru,Lima\nNorway,Oslo\n' };
  const game = play('--phrases capitals.csv --columns clue,phrase', 'lima,/add Rome,n', files, cwd);
  expect(answersIn(game)).toEqual(['Lima']);
  expect(readFileSync(join(cwd, 'capitals.csv'), 'utf8')).toMatch(/\n,Rome\n$/);
  expect(play('--phrases capitals.csv --encoding morse', '', files).status).toBe(2);
});
