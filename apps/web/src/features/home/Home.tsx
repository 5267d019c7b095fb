import { lazy, Suspense, useState } from 'react';
import { useTask } from '../../lib/requests.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { Shell } from '../../ui/Page.tsx';
import { setups, startRoom } from '../settings/setups.ts';
import type { CreateProps } from './CreateDialog.tsx';
import { Hero } from './Hero.tsx';
import { JoinByCode } from './JoinByCode.tsx';
import { ModeTile } from './ModeTile.tsx';
import { Puzzles } from './Puzzles.tsx';
import { OpenRooms, SoloRecord } from './Remembered.tsx';
import './home.css';

const CreateDialog = lazy(() => import('./CreateDialog.tsx'));
const SoloOptions = lazy(() => import('./SoloOptions.tsx'));
const words = text.home;

export default function Home() {
  const [creating, setCreating] = useState<CreateProps['mode']>();
  const solo = useTask();
  return (
    <Shell className="page wide home">
      <div className="welcome">
        <Hero />
        <div className="stack">
          <h1>{words.tagline}</h1>
          <p className="soft lead">{words.lead}</p>
          <div className="starts">
            <Button
              kind="primary"
              size="large"
              busy={solo.busy}
              onClick={() => solo.run(() => startRoom(setups.solo.get()))}
            >
              {words.solo}
            </Button>
            <Button size="large" onClick={() => setCreating('room')}>
              {words.create}
            </Button>
          </div>
          <Refused problem={solo.problem} />
          <JoinByCode />
        </div>
      </div>
      <Disclosure label={words.more}>
        <div className="ways">
          <ModeTile icon="star" {...text.daily.way} to="daily" />
          <ModeTile icon="pencil" {...text.challenge.way} to="challenge" />
          <ModeTile icon="screen" {...words.ways.class} onClick={() => setCreating('class')} />
          <ModeTile icon="people" {...words.ways.screen} onClick={() => setCreating('screen')} />
          <ModeTile icon="file" {...words.ways.lists} to="lists" />
          <ModeTile icon="chart" {...words.ways.stats} to="stats" />
        </div>
        <SoloOptions />
      </Disclosure>
      <div className="remembered">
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
