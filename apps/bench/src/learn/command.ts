import type { Command } from 'commander';
import { MINDS } from './minds.ts';
import { type Course, dealAtRandom, learn } from './month.ts';

const COURSE = { words: 200, days: 30 };
const LEARNERS = 50;
const HABITS = { 'One sitting': 1, 'Until done': Infinity };

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share: number) => `${Math.round(100 * share)}%`;

function month(course: Course, sittings: number) {
  const { seconds, met, recalled } = learn(course, sittings);
  return {
    ...{ minutes: mean(seconds) / 60, met, recalled },
    boards: dealAtRandom(course, seconds, ['board']),
    both: dealAtRandom(course, seconds, ['board', 'spell']),
    spellings: dealAtRandom(course, seconds, ['spell']),
  };
}

function report(): void {
  console.log(
    `A simulation: ${COURSE.words} words in ${COURSE.days} days, the mean of ${LEARNERS} learners.\n`,
  );
  console.log(
    '| Forgetting | Each day | Minutes a day | Words met | Learn | Random boards | Random boards, then spelled | Random spellings |',
  );
  console.log('|---|---|---|---|---|---|---|---|');
  for (const [model, mind] of Object.entries(MINDS)) {
    for (const [habit, sittings] of Object.entries(HABITS)) {
      const months = Array.from({ length: LEARNERS }, (_, at) =>
        month({ ...COURSE, mind, seed: `learner ${at}` }, sittings),
      );
      const of = (figure: keyof ReturnType<typeof month>) => mean(months.map((each) => each[figure]));
      const shares = (['recalled', 'boards', 'both', 'spellings'] as const).map((figure) =>
        percent(of(figure)),
      );
      console.log(
        `| ${[model, habit, of('minutes').toFixed(1), of('met').toFixed(0), ...shares].join(' | ')} |`,
      );
    }
  }
}

export function addLearn(program: Command): void {
  program
    .command('learn')
    .description('the share of a list that a simulated learner recalls, beside dealing it at random')
    .action(report);
}
