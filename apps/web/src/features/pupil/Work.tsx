import type { LearnerHome } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useId } from 'react';
import { useTask } from '../../lib/requests.ts';
import { dated } from '../../locales/grammar.ts';
import { pupilWords as words } from '../../locales/pupils.ts';
import { Button } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Refused } from '../../ui/Notice.tsx';
import styles from './Work.module.css';

type Homework = LearnerHome['work'][number];

const day = dated({ weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });

interface ItemProps {
  name: string;
  detail?: string;
  action: string;
  primary?: boolean;
  onOpen(): Promise<unknown>;
}

/** Something that a pupil can open, with one press. */
export function Item({ name, detail, action, primary, onOpen }: ItemProps) {
  const task = useTask();
  const id = useId();
  return (
    <div className="stack tight">
      <div className={styles.item}>
        <div id={id} className={styles.about}>
          <bdi className={styles.name}>{name}</bdi> <span className="soft small">{detail}</span>
        </div>
        <Button
          kind={primary ? 'primary' : 'plain'}
          aria-describedby={id}
          busy={task.busy}
          onClick={() => task.run(onOpen)}
        >
          {action}
        </Button>
      </div>
      <Refused problem={task.problem} />
    </div>
  );
}

function detailOf({ count, due, finished }: Homework): string {
  if (!due || finished) return words.words(count);
  return `${words.words(count)} · ${(Date.parse(due) < Date.now() ? words.wasDue : words.due)(day(due))}`;
}

const actionOf = ({ started, finished }: Homework) =>
  finished ? words.see : started ? words.carryOn : words.start;

/** What can still be done in time comes first, the most pressing at the top. */
function urgencyOf({ due }: Homework): number {
  const left = due ? Date.parse(due) - Date.now() : Number.MAX_SAFE_INTEGER - 1;
  return left < 0 ? Number.MAX_SAFE_INTEGER : left;
}

interface WorkProps {
  work: Homework[];
  onOpen(id: string): Promise<unknown>;
}

function List({ work, onOpen }: WorkProps) {
  return (
    <ul className={clsx('bare-list', styles.list)}>
      {work.map((each) => (
        <li key={each.id}>
          <Item
            name={each.name}
            detail={detailOf(each)}
            action={actionOf(each)}
            primary={!each.finished}
            onOpen={() => onOpen(each.id)}
          />
        </li>
      ))}
    </ul>
  );
}

export function Work({ work, onOpen }: WorkProps) {
  const open = work.filter(({ finished }) => !finished).sort((a, b) => urgencyOf(a) - urgencyOf(b));
  const done = work.filter(({ finished }) => finished);
  return (
    <section className="card stack">
      <h2>{words.toDo}</h2>
      {open.length > 0 ? <List work={open} onOpen={onOpen} /> : <p className="soft">{words.nothing}</p>}
      {done.length > 0 && (
        <Disclosure label={words.finished}>
          <List work={done} onOpen={onOpen} />
        </Disclosure>
      )}
    </section>
  );
}
