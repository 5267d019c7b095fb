import { clsx } from 'clsx';
import { useState } from 'react';
import { classes } from '../../../locales/classes.ts';
import { series } from '../../../locales/grammar.ts';
import { teaching } from '../../../locales/teach.ts';
import { Button } from '../../../ui/Button.tsx';
import { ScreenRow } from '../Sheet.tsx';
import { titleOf } from '../WorkEntry.tsx';
import { AddPupilsDialog } from './NamesDialogs.tsx';
import type { Opened } from './OpenClass.tsx';
import { PupilDetails } from './PupilDetails.tsx';
import styles from './Pupils.module.css';

const words = classes.roll;

/** A row for each pupil: how much homework they have done, and the words that they keep missing. */
export function Pupils({ keyed, overview: { pupils, work }, reload }: Opened) {
  const [adding, setAdding] = useState(false);
  const [openId, setOpenId] = useState<string>();
  const open = pupils.find(({ id }) => id === openId);
  const homework = work.filter(({ kind }) => kind === 'homework');
  const owedBy = (id: string) => homework.filter(({ finished }) => !finished.includes(id));
  function closeAdding() {
    setAdding(false);
    reload();
  }
  return (
    <section className="card stack tight">
      <div className="row apart">
        <h2>{words.pupils}</h2>
        <ScreenRow>
          <Button size="small" icon="plus" onClick={() => setAdding(true)}>
            {words.add}
          </Button>
        </ScreenRow>
      </div>
      <table className={styles.table}>
        <thead>
          <tr className="soft small">
            <th scope="col">{teaching.report.pupil}</th>
            <th scope="col">{classes.term.done}</th>
            <th scope="col">{classes.term.again}</th>
          </tr>
        </thead>
        <tbody>
          {pupils.map(({ id, name, hard }) => (
            <tr key={id}>
              <th scope="row">
                <button type="button" aria-haspopup="dialog" onClick={() => setOpenId(id)}>
                  <bdi>{name}</bdi>
                </button>
              </th>
              <td className={clsx(owedBy(id).length > 0 && styles.behind)}>
                {teaching.report.fraction(homework.length - owedBy(id).length, homework.length)}
              </td>
              <td translate="no">{hard.length > 0 ? <bdi>{series(hard)}</bdi> : '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {adding && <AddPupilsDialog {...{ keyed, pupils }} onClose={closeAdding} />}
      {open && (
        <PupilDetails
          {...{ keyed, reload }}
          pupil={open}
          owed={owedBy(open.id).map(titleOf)}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </section>
  );
}
