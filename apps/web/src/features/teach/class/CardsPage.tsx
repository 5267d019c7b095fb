import type { Pupil } from '@hangman/protocol';
import { clsx } from 'clsx';
import { memo } from 'react';
import { classAddress } from '../../../game/lesson/addresses.ts';
import { useInvitation } from '../../../lib/requests.ts';
import type { Params } from '../../../lib/router.ts';
import { classes } from '../../../locales/classes.ts';
import { Qr } from '../../../ui/Qr.tsx';
import { inFours } from '../in-fours.ts';
import { PrintButton, Sheet } from '../Sheet.tsx';
import styles from './CardsPage.module.css';
import { OpenClass } from './OpenClass.tsx';

const words = classes.cards;

const Card = memo(({ name, code, of }: Pick<Pupil, 'name' | 'code'> & { of: string }) => {
  const home = useInvitation('');
  return (
    <li className={styles.card}>
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p className="soft small">
          <bdi>{of}</bdi>
        </p>
        <p className={styles.how}>
          {words.how} <b dir="ltr">{home.replace(/^https:\/\/|\/$/g, '')}</b>
        </p>
      </div>
      <Qr url={`${home}me#${code}`} label={words.qr(name)} className={styles.qr} />
      <p className={styles.code} dir="ltr" translate="no" data-code>
        {inFours(code)}
      </p>
    </li>
  );
});

/** Every pupil's card, or one pupil's, to cut out. */
export default function CardsPage({ group = '', pupil }: Params) {
  return (
    <OpenClass id={group}>
      {({ overview: { name, pupils }, stale }) => (
        <Sheet
          title={words.title(name)}
          lead={words.help}
          back={{ to: classAddress(group), name }}
          tools={<PrintButton primary />}
          stale={stale}
          bare
        >
          <ul className={clsx('bare-list', styles.cards)}>
            {pupils
              .filter(({ id }) => !pupil || id === pupil)
              .map((each) => (
                <Card key={each.id} name={each.name} code={each.code} of={name} />
              ))}
          </ul>
        </Sheet>
      )}
    </OpenClass>
  );
}
