import type { ReportWord } from '@hangman/protocol';
import { HOMEWORK } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useState } from 'react';
import { useHomeworkTerms } from '../../game/lesson/homework-terms.tsx';
import { raceOn } from '../../game/lesson/presets.ts';
import { numberOptions, upTo } from '../../game/setup/draft.ts';
import { startRoom } from '../../game/setup/start.ts';
import { api } from '../../lib/api.ts';
import { useTask } from '../../lib/requests.ts';
import { writtenIn } from '../../lib/written-in.ts';
import { teaching } from '../../locales/teach.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, DialogActions, DialogFoot } from '../../ui/Dialog.tsx';
import { Select } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';
import styles from './HardWords.module.css';
import type { ReportSource } from './report.ts';

const words = teaching.report;

/** In a whole class someone misses nearly every word. */
const AT_FIRST = 5;

function HardWordsDialog({ hard, title, language, source, onClose }: HardWordsProps & { onClose(): void }) {
  const [wanted, setWanted] = useState(AT_FIRST);
  const [racing, setting] = [useTask(), useTask()];
  const count = Math.min(wanted, hard.length);
  const name = [...words.hardName(title)].slice(0, HOMEWORK.name).join('');
  const makeList = () => api('POST :of/:id/report/hard-words', { ...source, body: { count, name } });
  const race = async () => startRoom('class', { ...raceOn(await makeList()), rounds: count });
  const terms = useHomeworkTerms({ name, size: count, whole: true });
  const setHomework = async () => terms.set((await makeList()).id);
  return (
    <Dialog title={words.hard} onClose={onClose}>
      <Select
        label={words.howMany}
        value={count}
        options={numberOptions(upTo(Math.min(hard.length, HOMEWORK.words)), count, words.hardest)}
        onChange={setWanted}
      />
      <ol className={clsx('bare-list', styles.words)}>
        {hard.slice(0, count).map(({ phrase, solved, played }) => (
          <li key={phrase}>
            <bdi className="hand" {...writtenIn(language)}>
              {phrase}
            </bdi>{' '}
            <span className="soft small">{words.solvedBy(solved, played)}</span>
          </li>
        ))}
      </ol>
      {terms.fields}
      <DialogFoot>
        <Refused problem={racing.problem ?? setting.problem} />
        <DialogActions>
          <Button kind="primary" icon="people" busy={racing.busy} onClick={() => racing.run(race)}>
            {words.asRace}
          </Button>
          <Button icon="pencil" busy={setting.busy} onClick={() => setting.run(setHomework)}>
            {words.asHomework}
          </Button>
        </DialogActions>
      </DialogFoot>
    </Dialog>
  );
}

interface HardWordsProps {
  /** The hardest first. */
  hard: ReportWord[];
  /** The report's. */
  title: string;
  language: string;
  source: ReportSource;
}

export function HardWordsButton(props: HardWordsProps) {
  const [open, setOpen] = useState(false);
  if (props.hard.length === 0) return null;
  return (
    <>
      <Button kind="primary" size="small" icon="undo" onClick={() => setOpen(true)}>
        {words.hard}
      </Button>
      {open && <HardWordsDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
