import { clsx } from 'clsx';
import { lazy, Suspense, useState } from 'react';
import { useTask } from '../../lib/requests.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { Lead, Shell } from '../../ui/Page.tsx';
import { setups, startRoom } from '../settings/setups.ts';
import type { CreateProps } from './CreateDialog.tsx';
import { Hero } from './Hero.tsx';
import styles from './Home.module.css';
import { JoinByCode } from './JoinByCode.tsx';
import { ModeTile } from './ModeTile.tsx';
import { OpenRooms } from './OpenRooms.tsx';
import { Puzzles } from './Puzzles.tsx';
import { SoloRecord } from './SoloRecord.tsx';

const CreateDialog = lazy(() => import('./CreateDialog.tsx'));
const SoloOptions = lazy(() => import('./SoloOptions.tsx'));
const words = text.home;

export default function Home() {
  const [creating, setCreating] = useState<CreateProps['mode']>();
  const solo = useTask();
  return (
    <Shell layout="wide" mainClassName={styles.home}>
      <div className={styles.welcome}>
        <Hero />
        <div className={clsx('stack', styles.pitch)}>
          <h1 className={styles.tagline}>{words.tagline}</h1>
          <Lead className={styles.lead}>{words.lead}</Lead>
          <div className={styles.starts}>
            <Button
              kind="primary"
              size="large"
              className={styles.start}
              busy={solo.busy}
              onClick={() => solo.run(() => startRoom(setups.solo.get()))}
            >
              {words.solo}
            </Button>
            <Button size="large" className={styles.start} onClick={() => setCreating('room')}>
              {words.create}
            </Button>
          </div>
          <Refused problem={solo.problem} />
          <JoinByCode />
        </div>
      </div>
      <Disclosure label={words.more}>
        <div className={styles.tiles}>
          <ModeTile icon="star" {...text.daily.tile} to="daily" />
          <ModeTile icon="pencil" {...text.challenge.tile} to="challenge" />
          <ModeTile icon="screen" {...words.modes.class} onClick={() => setCreating('class')} />
          <ModeTile icon="people" {...words.modes.screen} onClick={() => setCreating('screen')} />
          <ModeTile icon="file" {...words.modes.lists} to="lists" />
          <ModeTile icon="chart" {...words.modes.stats} to="stats" />
        </div>
        <SoloOptions />
      </Disclosure>
      <div className={styles.tiles}>
        <OpenRooms />
        <Puzzles />
        <SoloRecord />
      </div>
      <Suspense>
        {creating && <CreateDialog mode={creating} onClose={() => setCreating(undefined)} />}
      </Suspense>
    </Shell>
  );
}
