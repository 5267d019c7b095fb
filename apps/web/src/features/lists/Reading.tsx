import type { ListPreview } from '@hangman/protocol';
import type { ReactNode } from 'react';
import { reword } from '../../lib/refusal.ts';
import { text } from '../../locales/index.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Loading, Notice, Refused } from '../../ui/Notice.tsx';
import { ColumnFields, CorrectionFields } from './CorrectionFields.tsx';
import { ENCODING_OPTIONS, labelOf, languageName } from './choices.ts';
import type { Composer } from './composer.ts';
import { EntryText } from './EntryText.tsx';
import './reading.css';

const words = text.reading;

function Scrolling({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what can take the focus
    <section className="scrolling" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function Skipped({ preview: { skipped, skippedCount, sentences } }: { preview: ListPreview }) {
  if (skippedCount === 0) return null;
  // One line can hold several entries.
  const placed = skipped.map(({ line, reason }, place) => ({
    line,
    place,
    reason: reword(sentences.skipped[place], reason),
  }));
  return (
    <Notice icon="warning">
      <b>{words.skipped(skippedCount)}</b>
      <Scrolling label={words.skipped(skippedCount)}>
        <ul className="bare-list small">
          {placed.map(({ line, reason, place }) => (
            <li key={place}>
              <b>{words.line(line)}:</b> {reason}
            </li>
          ))}
          {skippedCount > skipped.length && <li>{words.more(skippedCount - skipped.length)}</li>}
        </ul>
      </Scrolling>
    </Notice>
  );
}

function Entries({ preview: { entries, size } }: { preview: ListPreview }) {
  if (entries.length === 0) {
    return (
      <p className="out-of-sight soft">
        <Icon name="eyeShut" />
        {words.unseen}
      </p>
    );
  }
  const bare = entries.every(({ clue, category }) => !clue && !category);
  return (
    <Scrolling label={words.firstEntries}>
      <ul className={bare ? 'bare-list word-cloud' : 'bare-list read-entries'}>
        {entries.map((entry) => (
          <li key={entry.phrase}>
            <EntryText entry={entry} />
          </li>
        ))}
        {size > entries.length && <li className="soft small">{words.more(size - entries.length)}</li>}
      </ul>
    </Scrolling>
  );
}

function Findings({ composer, preview }: { composer: Composer; preview: ListPreview }) {
  const { size, language, format, encoding, columns, sentences } = preview;
  const notes = preview.notes.map((note, place) => reword(sentences.notes[place], note));
  const hasEncoding = composer.source.file && format !== 'xlsx';
  return (
    <>
      <p className="findings">
        <b>
          <Icon name="check" /> {words.entries(size)}
        </b>{' '}
        <span className="list-tag">{languageName(language)}</span>{' '}
        <span className="list-tag">{words.formats[format]}</span>{' '}
        {hasEncoding && <span className="list-tag">{labelOf(encoding, ENCODING_OPTIONS)}</span>}
      </p>
      <Entries preview={preview} />
      <Skipped preview={preview} />
      {columns.length > 1 && <ColumnFields composer={composer} columns={columns} />}
      <ul className="reading-notes soft small">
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
  if (isEmpty) {
    return (
      <div className="no-reading">
        <svg viewBox="0 0 150 90" aria-hidden="true">
          <path d="M8 24h18m8 0h18m8 0h18m8 0h18M8 54h18m8 0h18m8 0h18M8 84h18m8 0h18m8 0h18m8 0h18" />
          <path
            className="written"
            d="m11 18 6-15 6 15m-10-5h8M64 3v15c14 1 14-8 2-8 9 0 9-8-2-7M49 35c-14-6-15 18 0 12"
          />
          <path className="pencil" d="m96 76 4-14 31-36 11 9-31 36zm4-14 11 9m14-38 11 9" />
        </svg>
        <p className="hand">{words.waiting}</p>
        <p className="soft small">{words.accepted}</p>
      </div>
    );
  }
  if (!preview && !problem) return <Loading label={words.busy} />;
  return (
    <div className="list-reading stack" aria-busy={busy}>
      <Refused problem={problem} />
      {preview && <Findings composer={composer} preview={preview} />}
      <Disclosure label={words.correct}>
        <CorrectionFields composer={composer} />
      </Disclosure>
    </div>
  );
}
