import { OWN_LISTS } from '@hangman/protocol';
import { type StoryChoice, type TextStatistics, wordsOfStory } from '@hangman/words/text';
import { useMemo, useState } from 'react';
import { upTo } from '../../../game/setup/draft.ts';
import { useTask } from '../../../lib/requests.ts';
import { text } from '../../../locales/index.ts';
import { statsText } from '../../../locales/stats.ts';
import { Button } from '../../../ui/Button.tsx';
import { Form } from '../../../ui/Form.tsx';
import { Choice, optionsOf, Select } from '../../../ui/fields.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { saveList } from '../requests.ts';
import { WordCloud } from '../WordCloud.tsx';
import styles from './StoryList.module.css';

const words = statsText.story;
const WORDS_SHOWN = 12;
const LENGTHS = upTo(15).slice(1);

const FIRST_CHOICE = {
  shortest: 5,
  longest: Infinity,
  leastCount: 1,
  limit: 50,
  prefer: 'frequent',
} as const;

/** `Infinity` stands for no limit. */
function optionsFor(values: number[], labelOf: (value: number) => string, unlimited?: string) {
  const options = values.map((value) => ({ value, label: labelOf(value) }));
  return unlimited ? [...options, { value: Infinity, label: unlimited }] : options;
}

export function StoryList({ statistics, file }: { statistics: TextStatistics; file: File | undefined }) {
  const [choice, setChoice] = useState<Required<Omit<StoryChoice, 'mostCount'>>>(FIRST_CHOICE);
  const entries = useMemo(
    () => wordsOfStory(statistics, choice).slice(0, OWN_LISTS.entries),
    [statistics, choice],
  );
  const task = useTask();
  const field = <Key extends keyof typeof choice>(key: Key) => ({
    value: choice[key],
    onChange: (value: (typeof choice)[Key]) => setChoice({ ...choice, [key]: value }),
  });
  // As JSON, no word can be taken for a title or a header.
  const save = () =>
    saveList(new Blob([JSON.stringify(entries.map(({ phrase }) => phrase))]), {
      format: 'json',
      ...(file ? { file: file.name } : { name: words.name }),
    });
  return (
    <Form className="card stack" onSubmit={() => task.run(save)}>
      <h2>{words.title}</h2>
      <div className={styles.choices}>
        <Select
          label={words.shortest}
          options={optionsFor(LENGTHS, text.settings.letters)}
          {...field('shortest')}
        />
        <Select
          label={words.longest}
          options={optionsFor(LENGTHS, text.settings.letters, words.any)}
          {...field('longest')}
        />
        <Select
          label={words.often}
          options={optionsFor([1, 2, 3, 5, 10, 25, 100], words.times)}
          {...field('leastCount')}
        />
        <Select
          label={words.limit}
          options={optionsFor([10, 20, 50, 100, 500], words.words, words.all)}
          {...field('limit')}
        />
      </div>
      <Choice label={words.prefer} options={optionsOf(words.prefers)} {...field('prefer')} />
      <WordCloud entries={entries.slice(0, WORDS_SHOWN)} total={entries.length} />
      <Refused problem={task.problem} />
      {entries.length === 0 ? (
        <p role="status">{words.nothing}</p>
      ) : (
        <Button type="submit" kind="primary" icon="arrow" busy={task.busy}>
          {words.make(entries.length)}
        </Button>
      )}
    </Form>
  );
}
