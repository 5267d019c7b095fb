import type { Work } from '@hangman/protocol';
import { Fragment } from 'react';
import { reportAddress } from '../../game/lesson/addresses.ts';
import { listNameOf } from '../../lib/names.ts';
import { classes } from '../../locales/classes.ts';
import { teaching } from '../../locales/teach.ts';
import { Entry } from './Entry.tsx';
import styles from './WorkEntry.module.css';

const words = classes.work;

/** What a piece of work is called on every page. */
export const titleOf = ({ list, title }: Pick<Work, 'list' | 'title'>) =>
  listNameOf({ id: list, name: title }) || teaching.report.lesson;

interface WorkEntryProps {
  work: Work;
  classId?: string;
  finished: number;
  /** The size of its class, or else how many have started. */
  of: number;
}

/** The link to a report, with its dates and how many have done it. */
export function WorkEntry({ work, classId, finished, of }: WorkEntryProps) {
  const { kind, id, createdAt, due } = work;
  const day = words.day(createdAt);
  const details =
    kind === 'lesson'
      ? [teaching.report.lesson, day, words.room(id), classes.roll.size(finished)]
      : [teaching.ways.homework.short, day, due && words.due(words.day(due)), of && words.done(finished, of)];
  return (
    <Entry
      to={reportAddress(work, classId)}
      name={titleOf(work)}
      detail={details.filter(Boolean).map((detail, place) => (
        <Fragment key={place}>
          {place > 0 && ' · '}
          <span className={styles.detail}>{detail}</span>
        </Fragment>
      ))}
    />
  );
}
