import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lastOpenRound, Refusal } from '../src/index.ts';
import { openTable, seatSuspects } from './table.ts';

const letter = fc.constantFrom(...'abcdef');
const word = fc.string({ unit: letter, minLength: 4, maxLength: 4 });
const attempt = fc.oneof(
  { weight: 4, arbitrary: fc.record({ type: fc.constant('guess'), letter }) },
  fc.record({ type: fc.constant('solve'), phrase: word }),
  fc.record({ type: fc.constant('hint') }),
);

/** The answer that a phrase gives to an attempt, worked out apart from the engine. */
function answerOf(phrase, { type, ...tried }, board) {
  if (type === 'solve') return phrase === tried.phrase;
  const opened = tried.letter ?? phrase[board.indexOf('_')];
  return [...phrase].map((each) => (each === opened ? each : '_')).join('');
}

test('two phrases that have given the same answers give the same views to all but their judge', async () => {
  let compared = 0;
  const property = fc.asyncProperty(
    word,
    word,
    fc.array(attempt, { size: 'medium' }),
    async (a, b, attempts) => {
      fc.pre(a !== b);
      const tables = [await seatSuspects(1, a), await seatSuspects(1, b)];
      for (const table of tables) {
        await table.act(1, 'leave');
        await table.join('judge');
      }
      for (const each of attempts) {
        const { board } = tables[0].round();
        if (answerOf(a, each, board) !== answerOf(b, each, board)) continue;
        const refusals = [
          await tables[0].refusal(2, each.type, each),
          await tables[1].refusal(2, each.type, each),
        ];
        expect(refusals[0]).toBe(refusals[1]);
        if (tables[0].round().status !== 'guessing') return;
        for (const viewer of [2, 3, undefined])
          expect(tables[0].view(viewer)).toEqual(tables[1].view(viewer));
        compared++;
      }
    },
  );
  await fc.assert(property, { numRuns: 200 });
  expect(compared).toBeGreaterThan(500);
});

test("until a race ends, nobody's view depends on the phrase or on which letters the others tried", async () => {
  let compared = 0;
  // The rival's moves in the second room are the first's with the letters renamed, as is the phrase.
  const renaming = fc.shuffledSubarray([...'abcdef'], { minLength: 6 });
  const moves = fc.array(fc.tuple(fc.constantFrom(2, 3), attempt), { size: 'medium' });
  const property = fc.asyncProperty(word, renaming, moves, async (phrase, letters, played) => {
    const renamed = (text) => text?.replace(/[a-f]/g, (each) => letters['abcdef'.indexOf(each)]);
    const settings = { race: true };
    const tables = [
      await seatSuspects(3, phrase, settings),
      await seatSuspects(3, renamed(phrase), settings),
    ];
    for (const [rival, { type, ...tried }] of played) {
      await tables[0].refusal(rival, type, tried);
      await tables[1].refusal(rival, type, { letter: renamed(tried.letter), phrase: renamed(tried.phrase) });
      for (const viewer of [4, undefined]) expect(tables[0].view(viewer)).toEqual(tables[1].view(viewer));
      expect(tables[0].view(rival).round.phrase).toBeUndefined();
      expect(lastOpenRound(tables[0].room)).toBe(0);
      compared++;
    }
  });
  await fc.assert(property, { numRuns: 100 });
  expect(compared).toBeGreaterThan(300);
});

const seat = fc.integer({ min: 1, max: 5 });
const command = (type, fields = {}) =>
  fc.tuple(seat, fc.record(fields)).map((args) => (table) => table.act(args[0], type, args[1]));
const rules = {
  judge: fc.constantFrom('human', 'file'),
  suspects: fc.integer({ min: 1, max: 4 }),
  voting: fc.boolean(),
  race: fc.boolean(),
  teams: fc.constantFrom(0, 2),
  lobby: fc.boolean(),
  swap: fc.boolean(),
  classroom: fc.boolean(),
  clock: fc.constantFrom(0, 10),
  rounds: fc.constantFrom(0, 2),
};
const event = fc.oneof(
  { weight: 3, arbitrary: fc.constant((table) => table.join()) },
  { weight: 4, arbitrary: command('guess', { letter: fc.constantFrom(...'catx') }) },
  ...['draw', 'next', 'skip', 'leave', 'deal', 'hint', 'closeVote', 'takeBack', 'endRound', 'dealTeams'].map(
    (type) => command(type),
  ),
  command('remove', { player: seat }),
  command('sit', { role: fc.constantFrom('judge', 'suspect') }),
  command('seatComputer', { level: fc.constant('easy') }),
  command('settings', { settings: fc.record(rules, { requiredKeys: [] }) }),
  seat.map((id) => (table) => table.rejoin(id)),
  seat.map((id) => (table) => table.drop(id)),
  seat.map((id) => (table) => table.connect(id)),
  fc.constantFrom(1, 6, 61).map((seconds) => (table) => table.wait(seconds)),
);

/** Has the one person who is left do whatever moves the game on. */
async function pressOn(table, id) {
  const { you, round, freeSeats } = table.view(id);
  const tried = [...round.hits, ...round.wrong];
  const letter = [...round.keyboard].find((key) => !tried.includes(key));
  const type = ['guess', 'next', 'draw', 'deal'].find((each) => you.can.includes(each));
  if (type) await table.act(id, type, { letter });
  else if (you.can.includes('seatComputer')) await table.act(id, 'seatComputer', { level: 'easy' });
  else if (you.can.includes('sit')) await table.act(id, 'sit', { role: freeSeats[0] });
  await table.wait(3);
}

test('whatever has happened, any one player can play on when all the others are gone', async () => {
  const events = fc.array(event, { maxLength: 40, size: 'max' });
  const property = fc.asyncProperty(
    fc.record(rules),
    events,
    fc.nat(),
    async (settings, happenings, pick) => {
      const table = await openTable('suspect', settings);
      for (const happen of happenings) {
        const { version } = table.room;
        await happen(table).catch((error) => expect(error).toBeInstanceOf(Refusal));
        expect(table.room.version).toBeGreaterThanOrEqual(version);
        expect(table.roles().filter((role) => role === 'judge').length).toBeLessThan(2);
      }
      const people = table.room.seats.filter(({ computer }) => !computer).map(({ id }) => id);
      const last = people[pick % people.length];
      for (const id of people) await table.drop(id);
      await table.connect(last);
      await table.wait(60);
      const goal = table.round().number + 2;
      for (let step = 0; step < 100 && table.round().number < goal; step++) await pressOn(table, last);
      const { mode, match, round, settings: now } = table.view();
      const endlessRoundIsOver = now.rounds === 0 && round.starters !== undefined;
      const waitsForTeacher = mode === 'class' && (match?.over || endlessRoundIsOver) && last !== 1;
      if (!waitsForTeacher) expect(table.round().number).toBe(goal);
    },
  );
  await fc.assert(property, { numRuns: 400 });
});

test('a score changes only by the results that a round records, and those never change', async () => {
  let ended = 0;
  const tallies = ({ seats, former = [] }) =>
    new Map([...seats, ...former].map(({ id, wins, losses }) => [id, { won: wins, lost: losses }]));
  const events = fc.array(event, { maxLength: 60, size: 'max' });
  const property = fc.asyncProperty(fc.record(rules), events, async (settings, happenings) => {
    const table = await openTable('suspect', { ...settings, rounds: 0, misses: 1 }, ['ca', 'ta']);
    for (const happen of happenings) {
      const [before, expected] = [table.view(), tallies(table.room)];
      await happen(table).catch((error) => expect(error).toBeInstanceOf(Refusal));
      const { round, removed = [] } = table.view();
      if (before.match?.over) return;
      if (before.round.results && round.results) {
        expect(round.results).toEqual(before.round.results.filter(({ id }) => !removed.includes(id)));
      } else if (round.results) {
        ended++;
        for (const { id, outcome } of round.results) expected.get(id)[outcome]++;
      }
      for (const [id, tally] of tallies(table.room))
        expect(tally).toEqual(expected.get(id) ?? { won: 0, lost: 0 });
    }
  });
  await fc.assert(property, { numRuns: 400 });
  expect(ended).toBeGreaterThan(50);
});
