import { plural, t } from '@lingui/core/macro';
import { number } from './grammar.ts';

export const learn = {
  start: t`Learn`,
  help: t`A few minutes a day, until you know every word.`,
  standing(counts: { due: number; known: number; size: number }) {
    const [due, known, size] = [number(counts.due), number(counts.known), number(counts.size)];
    return t`${due} due · ${known} of ${size} known`;
  },
  fresh: (count: number) => plural(count, { one: '# new word today.', other: '# new words today.' }),
  done: t`All done for today.`,
  next: (days: number) =>
    plural(days, { 1: 'More tomorrow.', one: 'More in # day.', other: 'More in # days.' }),
  stages: { knownWell: t`Known well`, known: t`Known`, learning: t`Still learning`, unmet: t`Not met yet` },
  hard: t`Words that give trouble`,
  missed: (count: number) => plural(count, { one: 'Missed # time', other: 'Missed # times' }),
  stop: t`Stop learning this list`,
  finished: t`Good work!`,
  more: t`Keep going`,
  leave: t`See my progress`,
  failed: t`Your words could not be opened`,
  pupil: {
    title: t`Your practice`,
    standing: (due: number, known: number) => t`${due} due · ${known} known`,
    help: t`Words from your homework and races come back here.`,
  },
  page: {
    title: t`Your words`,
    lead: t`Pick a list. Its words come back until you know them.`,
    learning: t`Learning now`,
    own: t`Your lists`,
    none: t`Paste your own words, or bring a file.`,
    make: t`New list`,
    bundled: t`Ready-made lists`,
    kept: t`This browser remembers your progress. Your private link takes it to another device.`,
    erase: t`Delete my progress`,
    eraseAsk: t`Delete your progress?`,
    eraseHelp: t`Every word will be new again, on all your devices. Your lists stay.`,
  },
};
