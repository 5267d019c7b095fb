import { createStore } from '@hangman/client';
import type { Problem } from '@hangman/engine';
import { statisticsOf, type TextStatistics } from '@hangman/words/text';
import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import { announce } from '../../../lib/announce.ts';
import { problemOf } from '../../../lib/api.ts';
import { stored } from '../../../lib/storage.ts';
import { useStore } from '../../../lib/store.ts';
import { listsText } from '../../../locales/lists.ts';
import { statsText } from '../../../locales/stats.ts';
import { Button } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/fields.tsx';
import { Loading, Refused } from '../../../ui/Notice.tsx';
import { Page } from '../../../ui/Page.tsx';
import { ENCODING_OPTIONS } from '../choices.ts';
import { useUploadsOn } from '../requests.ts';
import { TextSource } from '../TextSource.tsx';
import { type CountedFile, countFile } from './count-file.ts';
import { LengthChart } from './LengthChart.tsx';
import { LetterChart } from './LetterChart.tsx';
import styles from './StatsPage.module.css';
import { StoryList } from './StoryList.tsx';
import { Totals } from './Totals.tsx';
import { WordChart } from './WordChart.tsx';

const words = statsText.stats;

// The story outlives the page, so that a refresh, or Back from a new list, finds it still there.
const story = stored('story');
const source = createStore<{ typed: string; file?: File; encoding?: string }>({ typed: story.get() });
source.subscribe(() => story.set(source.get().typed));
// The page that it belongs to has been forgotten.
story.subscribe(() => story.get() === source.get().typed || source.set({ typed: story.get() }));

function useCounted(file: File | undefined, encoding: string | undefined) {
  const [state, setState] = useState<{ share?: number; counted?: CountedFile; problem?: Problem }>({});
  useEffect(() => {
    // The last count stays up while the same file is read in another encoding.
    setState(({ counted }) => (encoding ? { counted } : {}));
    if (!file) return;
    const stop = new AbortController();
    const onProgress = (share: number) => setState(({ counted }) => ({ counted, share }));
    countFile(file, encoding, { signal: stop.signal, onProgress }).then(
      (counted) => {
        setState({ counted });
        announce(words.counted(counted.statistics.words));
      },
      (error) => stop.signal.aborted || setState({ problem: problemOf(error) }),
    );
    return () => stop.abort();
  }, [file, encoding]);
  return state;
}

function Results({ statistics, file }: { statistics: TextStatistics; file: File | undefined }) {
  const counts = useMemo(() => Object.entries(statistics.wordCounts), [statistics]);
  const uploadsOn = useUploadsOn();
  return (
    <>
      <Totals statistics={statistics} different={counts.length} />
      <LetterChart letters={statistics.letters} />
      {counts.length > 0 && (
        <div className={styles.charts}>
          <div className="stack">
            {uploadsOn && <StoryList statistics={statistics} file={file} />}
            <LengthChart counts={counts} />
          </div>
          <WordChart counts={counts} />
        </div>
      )}
    </>
  );
}

export default function StatsPage() {
  const { typed, file, encoding } = useStore(source);
  const { share = 0, counted, problem } = useCounted(file, encoding);
  const settled = useDeferredValue(typed);
  const ofTyped = useMemo(() => (settled ? statisticsOf(settled) : undefined), [settled]);
  const statistics = file ? counted?.statistics : ofTyped;
  return (
    <Page title={words.title} lead={words.lead} wide>
      <div className="stack">
        <TextSource
          rows={5}
          label={words.typed}
          typed={typed}
          file={file}
          onType={(now) => source.set({ typed: now })}
          onFile={(chosen) => source.set({ typed, file: chosen })}
        >
          {!file && !typed && (
            <Button kind="quiet" icon="bulb" onClick={() => source.set({ typed: words.example })}>
              {words.tryExample}
            </Button>
          )}
        </TextSource>
        <Refused problem={problem} />
        {file && counted && (
          <Select
            className={styles.encoding}
            label={listsText.source.encoding}
            help={(counted.garbled && words.garbled) || (counted.guessed && words.guessed)}
            value={encoding ?? counted.encoding}
            options={ENCODING_OPTIONS}
            onChange={(chosen) => source.set({ typed, file, encoding: chosen })}
          />
        )}
      </div>
      {file && !counted && !problem && <Loading label={words.counting(Math.floor(share * 10) * 10)} />}
      {statistics && <Results statistics={statistics} file={file} />}
    </Page>
  );
}
