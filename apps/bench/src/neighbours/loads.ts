import { setTimeout as sleep } from 'node:timers/promises';
import { act, attempt, type Caller, nextMove, randomWord, type Ticket } from './caller.ts';

/** Sets a load up, and gives one piece of its work for each of the clients that repeat it. */
type Load = (caller: Caller) => Promise<(() => Promise<unknown>)[]>;

const several = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

/** Never the same twice, so that no answer is remembered. */
const sentence = () => [5, 6, 7, 8, 9, 7].map(randomWord).join(' ');

const sentences: Load = async (caller) => [
  async () => {
    const { id } = await caller.must<{ id: string }>(
      'lists?format=lines&language=en',
      several(150, sentence).join('\n'),
    );
    const settings = { judge: 'file', list: id, difficulty: 'brutal' };
    const { error } = await caller.call('rooms', { name: 'Ada', role: 'suspect', settings });
    if (error && error.code !== 'no_such_difficulty') throw new Error(`The deal was refused: ${error.code}`);
  },
];

/** Plays 280 wrong solves and forgives each, or as many as the rules allow. It gives the room's code. */
async function playLongRound(caller: Caller): Promise<string> {
  const judge = await caller.open('judge', { filter: false });
  const { token } = await caller.must<Ticket>(`rooms/${judge.code}/players`, { name: 'Ben' });
  const suspect = await caller.connect({ code: judge.code, token });
  await act(judge, { type: 'setPhrase', phrase: 'elephant' });
  for (let solves = 0; solves < 280; solves++) {
    await act(suspect, { type: 'solve', phrase: randomWord(8) });
    if (await attempt(judge, { type: 'forgive' })) break;
  }
  await act(suspect, { type: 'solve', phrase: 'elephant' });
  for (const line of [judge, suspect]) line.close();
  return judge.code;
}

const reviews: Load = async (caller) => {
  const played = await Promise.all(several(8, () => playLongRound(caller)));
  return [async () => caller.must(`rooms/${played.pop() ?? (await playLongRound(caller))}/rounds/1/review`)];
};

const ratings: Load = async (caller) =>
  several(35, () => () => caller.must('ratings', { phrase: sentence() }));

const cleverRooms: Load = async (caller) => {
  const lines = await Promise.all(several(100, () => caller.open('suspect', { judge: 'clever' })));
  return lines.map((line) => () => act(line, nextMove(line)));
};

const OTHER_LANGUAGES = ['es', 'de', 'fr', 'it', 'pt', 'nl', 'pl'];

const computers: Load = (caller) =>
  Promise.all(
    OTHER_LANGUAGES.map(async (language) => {
      const line = await caller.open('judge', { language, swap: false });
      await act(line, { type: 'seatComputer', level: 'hard' });
      return async () => {
        const { status } = line.view().round;
        if (status === 'guessing') await sleep(100);
        else
          await act(
            line,
            status === 'choosing' ? { type: 'setPhrase', phrase: 'elefante' } : { type: 'next' },
          );
      };
    }),
  );

export const LOADS: Record<string, Load> = {
  Nothing: async () => [],
  'Brutal deals from new lists of 150 sentences': sentences,
  'Reviews of the longest rounds': reviews,
  '35 pupils rating sentences': ratings,
  '100 clever rooms at full speed': cleverRooms,
  'Computer suspects in seven other languages': computers,
};
