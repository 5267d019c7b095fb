import type { Desk } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useState } from 'react';
import { classAddress } from '../../game/lesson/addresses.ts';
import { useClasses } from '../../game/lesson/class-choice.tsx';
import { classes } from '../../locales/classes.ts';
import { Button, Link } from '../../ui/Button.tsx';
import { Loading, Refused } from '../../ui/Notice.tsx';
import styles from './Classes.module.css';
import { NewClassDialog } from './class/NamesDialogs.tsx';
import { useDesk } from './desk.ts';
import { Folded } from './Folded.tsx';
import { WorkEntry } from './WorkEntry.tsx';

const words = classes.roll;

function WorkList({ work, of }: { work: Desk['work']; of?: Desk['classes'][number] }) {
  const newest = work.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt));
  return (
    <Folded items={newest} empty={<p className="soft small">{classes.work.none}</p>}>
      {(each) => (
        <WorkEntry work={each} classId={of?.id} finished={each.finished} of={of?.size ?? each.started} />
      )}
    </Folded>
  );
}

/** Each class with its homework and lessons, and then those of no class. */
export function Classes() {
  const { value: desk, problem, reload } = useDesk();
  const saved = useClasses();
  const [creating, setCreating] = useState(false);
  const held = saved.flatMap(({ id }) => desk?.classes.find((each) => each.id === id) ?? []);
  const loose = desk?.work.filter((work) => !held.some(({ id }) => id === work.class)) ?? [];
  return (
    <section className="stack">
      <div className="row apart">
        <h2>{words.classes}</h2>
        <Button icon="plus" onClick={() => setCreating(true)}>
          {words.create}
        </Button>
      </div>
      <Refused problem={problem} onRetry={reload} />
      {!desk && !problem && <Loading />}
      {desk && held.length === 0 && <p className="soft">{words.why}</p>}
      {held.map((each) => (
        <section key={each.id} className="card stack tight">
          <div className={clsx('row apart', styles.head)}>
            <h3>
              <Link to={classAddress(each.id)}>
                <bdi>{each.name}</bdi>
              </Link>
            </h3>
            <span className="soft small">{words.size(each.size)}</span>
          </div>
          <WorkList work={desk?.work.filter((work) => work.class === each.id) ?? []} of={each} />
        </section>
      ))}
      {desk && (loose.length > 0 || held.length === 0) && (
        <section className="card stack tight">
          <h3 className={styles.head}>{held.length > 0 ? classes.choice.none : classes.work.title}</h3>
          <WorkList work={loose} />
        </section>
      )}
      {creating && <NewClassDialog onClose={() => setCreating(false)} />}
    </section>
  );
}
