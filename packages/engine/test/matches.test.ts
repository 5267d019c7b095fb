import { describe, expect, test } from 'vitest';
import { askForSeat, deal, gameView, keepingOf, newDeck, seatOf } from '../src/index.ts';
import { withLastSkipped } from '../src/lists/deck.ts';
import { openTable, seatSuspects } from './table.ts';

describe('a match', () => {
  test('keeps the ranking of its played rounds, and its rematch starts afresh', async () => {
    const table = await openTable('suspect', { judge: 'file', race: true, suspects: 2, rounds: 2 }, ['a']);
    await table.join();
    await table.guess(1, 'a');
    await table.guess(2, 'a');
    await table.act(1, 'settings', { settings: { race: false } });
    await table.act(1, 'next');
    await table.guess(table.round().awaited[0], 'a');
    expect(table.view()).toMatchObject({ rankedBy: 'wins', match: { over: true } });
    await table.act(1, 'next');
    expect(table.view().rankedBy).toBe('points');
  });

  test.each([1, 2])('keeps player %i, who played and left, on its last scoreboard', async (leaver) => {
    const table = await openTable('suspect', { judge: 'file', race: true, suspects: 4, rounds: 2 }, ['a']);
    for (let more = 0; more < 3; more++) await table.join();
    await table.act(4, 'leave');
    for (const id of [leaver, 3 - leaver, 3]) await table.guess(id, id === leaver ? 'a' : 'uvwxyz');
    await table.act(leaver, 'leave');
    await table.drop(leaver);
    await table.act(3 - leaver, 'next');
    await table.guess(3, 'xa');
    await table.act(3 - leaver, 'endRound');
    const { standings, match } = table.view();
    expect(standings.map(({ id }) => id).sort()).toEqual([1, 2, 3]);
    expect(match.winners).toEqual([`P${leaver}`]);
  });

  test('does not deal a skipped word again, but its rematch does', async () => {
    const table = await openTable('suspect', { judge: 'file', rounds: 4 }, ['a', 'b', 'c']);
    await table.act(1, 'skip');
    for (const letter of 'bcbca') {
      await table.guess(1, letter);
      expect(table.round().status).toBe('won');
      await table.act(1, 'next');
    }
  });

  test.each([...'abc'])(
    'as long as its list ends early when %s is skipped, and repeats no word',
    async (skipped) => {
      const table = await openTable('suspect', { judge: 'file', race: true, suspects: 2, rounds: 3 }, [
        ...'abc',
      ]);
      await table.join();
      for (const word of 'abc') {
        expect(table.room.round.play.phrase).toBe(word);
        await table.guess(1, word);
        if (word === skipped) await table.act(1, 'skip');
        else await table.guess(2, word);
        if (word !== skipped && word !== 'c') await table.act(1, 'next');
      }
      expect(table.view()).toMatchObject({ guessing: 'race', match: { over: true } });
      const score = { wins: 2, losses: 0 };
      expect(table.view().standings).toMatchObject([score, score]);
      await table.act(1, 'next');
      expect(table.view().match).toEqual({ round: 1, of: 3, over: false });
    },
  );

  test('keeps its length while its list has words to spare', async () => {
    const table = await openTable('suspect', { judge: 'file', rounds: 3 }, [...'abcd']);
    await table.act(1, 'skip');
    expect(table.view().match.of).toBe(3);
    await table.act(1, 'skip');
    expect(table.view().match.of).toBe(2);
  });

  test('passes over skipped words in a shuffled list too, unless there are no others', () => {
    const entries = [...'abc'].map((phrase) => ({ phrase }));
    const first = deal(newDeck('seed'), entries, 'key', 'random');
    let deck = withLastSkipped(first.deck);
    expect(deal(deck, [first.entry], 'other', 'random').entry).toBe(first.entry);
    for (let count = 0; count < 20; count++) {
      deck = deal(deck, entries, 'key', 'random').deck;
      expect(deck.last).not.toBe(first.entry.phrase);
    }
  });
});

test("a phrase can be taken back during the computer's first three moves, with their points", async () => {
  const table = await openTable('judge', {}, undefined, { computer: 'hard' });
  await table.act(1, 'setPhrase', { phrase: 'catdog' });
  await table.wait(4);
  expect(table.player(2).points).toBeGreaterThan(0);
  await table.act(1, 'takeBack');
  expect(table.player(2).points).toBe(0);
  await table.act(1, 'setPhrase', { phrase: 'catdog' });
  while (table.round().hits.length < 4) await table.wait(1);
  expect(await table.refusal(1, 'takeBack')).toBe('guessing_begun');
});

test.each([
  [{ judge: 'file' }, { solo: true, sharedScreen: undefined }],
  [
    { judge: 'file', oneScreen: true },
    { solo: undefined, sharedScreen: true },
  ],
  [
    { judge: 'file', suspects: 2 },
    { solo: undefined, sharedScreen: undefined },
  ],
])('the list of games tells a room with %o by its traits', async (settings, traits) => {
  const { room } = await openTable('suspect', settings);
  expect(gameView(room, seatOf(room, 1))).toMatchObject(traits);
});

describe('in the list of games, a duel', () => {
  const lineOf = (table, id) => gameView(table.room, seatOf(table.room, id));

  async function admit(table) {
    table.room = await askForSeat(table.room, { name: 'Visitor', tokenHash: 'hash3' }, table.world);
    await table.act(1, 'admit', { request: table.view(1).you.requests[0].id });
    await table.connect(3);
  }

  async function addSeat(table) {
    await table.act(1, 'settings', { settings: { suspects: 2 } });
    await table.join();
  }

  test.each([
    ['was admitted and left', admit, (table) => table.act(3, 'leave'), 'duel'],
    ['was admitted and removed', admit, (table) => table.act(1, 'remove', { player: 3 }), 'duel'],
    ['was admitted and closed the page', admit, (table) => table.drop(3), 'party'],
    ['was given a seat and left', addSeat, (table) => table.act(3, 'leave'), 'party'],
  ])('says whose move it is, and is kept as long, after a visitor %s', async (_, come, go, mode) => {
    const table = await seatSuspects(1, 'a');
    await come(table);
    await go(table);
    for (const id of [1, 2]) await table.drop(id);
    await table.wait(3600);
    expect(lineOf(table, 2)).toMatchObject({ mode, move: 'yours', others: ['P1'] });
    expect(lineOf(table, 1).move).toBe('theirs');
    expect(keepingOf(table.room)).toBe('duel');
    await table.connect(2);
    await table.guess(2, 'a');
    await table.act(2, 'next');
    await table.act(2, 'setPhrase', { phrase: 'b' });
    expect(lineOf(table, 1)).toMatchObject({ move: 'yours', score: { own: 0, other: 1 } });
  });

  test.each([1, 2])('still names player %i, who has left', async (leaver) => {
    const table = await seatSuspects(1, 'a');
    await table.guess(2, 'a');
    await table.act(leaver, 'leave');
    const score = leaver === 1 ? { own: 1, other: 0 } : { own: 0, other: 1 };
    expect(lineOf(table, 3 - leaver)).toMatchObject({ others: [`P${leaver}`], score, move: undefined });
  });
});
