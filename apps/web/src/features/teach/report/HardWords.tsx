import { HOMEWORK, type Report } from '@hangman/protocol';
import { useState } from 'react';
import { hardWordsTitle, useHomeworkTerms } from '../../../game/lesson/homework.tsx';
import { raceOn } from '../../../game/lesson/presets.ts';
import { numberOptions, upTo } from '../../../game/setup/draft.ts';
import { startRoom } from '../../../game/setup/start.ts';
import { api } from '../../../lib/api.ts';
import { useTask } from '../../../lib/requests.ts';
import { teaching } from '../../../locales/teach.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog, DialogActions, DialogFoot } from '../../../ui/Dialog.tsx';
import { Form } from '../../../ui/Form.tsx';
import { Select } from '../../../ui/fields.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { WordList } from '../WordList.tsx';
import { titleOf } from '../WorkEntry.tsx';
import { type ReportSource, scoreOfWord } from './report.ts';

const words = teaching.report;

/** In a whole class someone misses nearly every word. */
const AT_FIRST = 5;

interface HardWordsProps {
  report: Report;
  source: ReportSource;
}

function HardWordsDialog({ report, source, onClose }: HardWordsProps & { onClose(): void }) {
  const [wanted, setWanted] = useState(AT_FIRST);
  const [racing, setting] = [useTask(), useTask()];
  const hard = report.words.filter((word) => word.hard);
  const count = Math.min(wanted, hard.length);
  const name = hardWordsTitle(titleOf(report));
  const terms = useHomeworkTerms({ name, classId: report.class ?? '' });
  const makeList = () => api('POST :of/:id/report/hard-words', { ...source, body: { count, name } });
  async function race() {
    const list = await makeList();
    await startRoom('class', { ...raceOn(list), rounds: list.size }, terms.forClass);
  }
  return (
    <Dialog title={words.hard} onClose={onClose}>
      <Form onSubmit={() => setting.run(async () => terms.set((await makeList()).id))}>
        <Select
          label={words.howMany}
          value={count}
          options={numberOptions(upTo(Math.min(hard.length, HOMEWORK.words)), count, words.hardest)}
          onChange={setWanted}
        />
        <WordList words={hard.slice(0, count)} language={report.language}>
          {(word) => scoreOfWord(word).said}
        </WordList>
        {terms.fields}
        <DialogFoot>
          <Refused problem={racing.problem ?? setting.problem} />
          <DialogActions>
            <Button kind="primary" icon="people" busy={racing.busy} onClick={() => racing.run(race)}>
              {words.asRace}
            </Button>
            <Button type="submit" icon="pencil" busy={setting.busy}>
              {words.asHomework}
            </Button>
          </DialogActions>
        </DialogFoot>
      </Form>
    </Dialog>
  );
}

export function HardWordsButton(props: HardWordsProps) {
  const [open, setOpen] = useState(false);
  if (!props.report.words.some(({ hard }) => hard)) return null;
  return (
    <>
      <Button kind="primary" size="small" icon="undo" onClick={() => setOpen(true)}>
        {words.hard}
      </Button>
      {open && <HardWordsDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
