import type { ClassOverview } from '@hangman/protocol';
import { dateOf } from '../../../lib/calendar.ts';
import { classes } from '../../../locales/classes.ts';
import { series } from '../../../locales/grammar.ts';
import { teaching } from '../../../locales/teach.ts';
import { titleOf } from '../WorkEntry.tsx';

const { sheet, unfinished } = teaching.report;

/** A class for a spreadsheet: a row for each pupil and a column for each piece of work, and then the hardest words. */
export function rowsOfClass({ pupils, work, hardest }: ClassOverview) {
  const columns = work.toReversed();
  const homework = work.filter(({ kind }) => kind === 'homework');
  return [
    [
      ...[sheet.name, classes.term.done, classes.term.again],
      ...columns.map((each) => `${titleOf(each)} (${dateOf(new Date(each.createdAt))})`),
    ],
    ...pupils.map(({ id, name, hard }) => [
      ...[name, homework.filter(({ finished }) => finished.includes(id)).length, series(hard) || null],
      ...columns.map(({ started, finished }) => {
        if (finished.includes(id)) return sheet.yes;
        return started.includes(id) ? unfinished : sheet.no;
      }),
    ]),
    ...(hardest.length > 0 ? [[], [classes.term.hardest, sheet.played, classes.term.missed]] : []),
    ...hardest.map(({ phrase, played, missed }) => [phrase, played, missed]),
  ];
}
