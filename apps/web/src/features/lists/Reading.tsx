import type { ListPreview } from '@hangman/protocol';
import { clsx } from 'clsx';
import { reword } from '../../lib/refusal.ts';
import { languageLabel } from '../../locales/names.ts';
import { reading as words } from '../../locales/reading.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Loading, Refused } from '../../ui/Notice.tsx';
import { ColumnFields, SwapColumns } from './ColumnFields.tsx';
import { CorrectionFields, LanguageAndEncoding } from './CorrectionFields.tsx';
import type { Composer } from './composer.ts';
import { FirstEntries } from './FirstEntries.tsx';
import { Questions } from './Questions.tsx';
import styles from './Reading.module.css';
import { ReadingPlaceholder } from './ReadingPlaceholder.tsx';
import { Skipped } from './Skipped.tsx';
import { Tag } from './Tag.tsx';
import { UnlikeLines } from './UnlikeLines.tsx';

function Findings({ composer, preview }: { composer: Composer; preview: ListPreview }) {
  const { size, language, format, columns, sentences } = preview;
  const notes = preview.notes.map((note, place) => reword(sentences.notes[place], note)).filter(Boolean);
  const settled = preview.doubts.length === 0;
  return (
    <>
      <p className={styles.findings}>
        <b className={clsx(settled && styles.settled)} data-reading={settled ? 'settled' : 'in doubt'}>
          {settled && <Icon name="check" className={styles.icon} />} {words.entries(size)}
        </b>{' '}
        <Tag>{languageLabel(language)}</Tag> <Tag>{words.formats[format]}</Tag>
      </p>
      <FirstEntries preview={preview} />
      <SwapColumns composer={composer} columns={columns} />
      <Skipped preview={preview} />
      {columns.length > 1 && <ColumnFields composer={composer} columns={columns} />}
      <ul className={clsx('soft small', styles.notes)}>
        {[...new Set(notes)].map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </>
  );
}

/** What the server made of the words, and the means to put it right. */
export function Reading({ composer }: { composer: Composer }) {
  const { preview, problem, busy, isEmpty } = composer;
  if (isEmpty) return <ReadingPlaceholder />;
  if (!preview && !problem) return <Loading label={words.busy} />;
  return (
    <div className={clsx('stack', styles.reading)} aria-busy={busy}>
      <Refused problem={problem} onRetry={composer.retry} />
      <Questions composer={composer} />
      <UnlikeLines composer={composer} />
      <div className={styles.inSight}>
        <LanguageAndEncoding composer={composer} />
      </div>
      {preview && <Findings composer={composer} preview={preview} />}
      <Disclosure label={words.correct}>
        <CorrectionFields composer={composer} />
      </Disclosure>
    </div>
  );
}
