import { expect, test } from 'vitest';
import { alphabetOf, clueOf, roundAsPlayedBy, roundEnded } from '../src/index.ts';
import { openTable } from './table.ts';

const SOFA = { phrase: 'sofa', also: ['couch', 'settee'], note: 'furniture', clue: 'A long seat' };
const SECRETS = /couch|settee|furniture/i;

test('any alternative solves, and is told with the note only once the round is over', async () => {
  const table = await openTable('suspect', { judge: 'file' }, [SOFA]);
  await table.guess(1, 'a');
  expect(JSON.stringify([table.view(1), table.view()])).not.toMatch(SECRETS);
  await table.act(1, 'solve', { phrase: 'Couch' });
  expect(table.view(1).round).toMatchObject({ ...SOFA, status: 'won', board: 'SOFA', missesLeft: 6 });
});

test('a try at an alternative costs a miss, once', async () => {
  const table = await openTable('suspect', { judge: 'file' }, [SOFA]);
  await table.guess(1, 'a');
  for (const phrase of ['bench', 'seat']) await table.act(1, 'solve', { phrase });
  await expect(table.act(1, 'solve', { phrase: 'Bench' })).rejects.toMatchObject({ code: 'already_tried' });
  await expect(table.act(1, 'solve', { phrase: '?!' })).rejects.toMatchObject({ code: 'wrong_length' });
  expect(table.view(1).round).toMatchObject({ wrongPhrases: ['bench', 'seat'], missesLeft: 4 });
  expect(JSON.stringify([table.view(1), table.view()])).not.toMatch(SECRETS);
});

test('in a race an alternative wins one board, and tells the others nothing', async () => {
  const table = await openTable('suspect', { judge: 'file', race: true, suspects: 2 }, [SOFA]);
  await table.join('suspect');
  await table.act(1, 'solve', { phrase: 'settee' });
  expect(table.view(1).round).toMatchObject({ board: 'SOFA', missesLeft: 6 });
  expect(JSON.stringify([table.view(2), table.view()])).not.toMatch(SECRETS);
  const before = table.room;
  await table.guess(2, 'bcdegh');
  expect(roundAsPlayedBy(roundEnded(before, table.room), 1)).toMatchObject({ ...SOFA, board: 'SOFA' });
});

test('a clue that holds an alternative is withheld', () => {
  expect(clueOf({ ...SOFA, clue: 'A couch', category: 'Home' }, alphabetOf('en'))).toBe('Home');
});
