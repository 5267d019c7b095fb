import { type EntrySearch, OWN_LISTS } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useAnswer } from '../../lib/answers.ts';
import { api } from '../../lib/api.ts';
import { text } from '../../locales/index.ts';
import { listsText } from '../../locales/lists.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Loading, Refused } from '../../ui/Notice.tsx';
import styles from './EntryPages.module.css';
import { EntryRow, ReadOnlyRow } from './EntryRow.tsx';
import { Reread } from './Reread.tsx';
import type { Editable } from './requests.ts';

const words = listsText.editing;
const TYPING_PAUSE = 250;
/** A shorter list is taken in at a glance. */
const SEARCHED_FROM = 15;

export interface Asked extends EntrySearch {
  /** Rises with each asking, since an edit changes what the same search finds. */
  turn: number;
}

/** The last page stays up while the next is on its way. */
function usePage({ list: { id }, listKey: key }: Editable, asked: Asked) {
  async function load({ search, from }: Asked) {
    const page = await api('GET lists/:id/entries', { id, key, query: { search, from } });
    return { ...page, removed: new Set<string>() };
  }
  return useAnswer(asked, load, { keep: true, pause: asked.search ? TYPING_PAUSE : 0 });
}

interface EntryPagesProps {
  editable: Editable;
  uploadsOn: boolean;
  asked: Asked;
  ask(asked: EntrySearch): void;
}

/** A list's entries, a page at a time, with a search. */
export function EntryPages({ editable, uploadsOn, asked, ask }: EntryPagesProps) {
  const { to, value: page, problem } = usePage(editable, asked);
  const { from = 0, found = 0, entries = [], removed = new Set() } = page ?? {};
  const end = from + entries.length;
  return (
    <>
      {(editable.list.size >= SEARCHED_FROM || asked.search) && (
        <TextField
          type="search"
          label={words.search}
          value={asked.search}
          onChange={(search) => ask({ search, from: 0 })}
        />
      )}
      {uploadsOn && page?.rereadable && (
        <Reread editable={editable} {...page.rereadable} onDone={() => ask(asked)} />
      )}
      <Refused problem={problem} />
      {problem && <Button onClick={() => ask(asked)}>{text.common.retry}</Button>}
      {!page && !problem && <Loading />}
      <div
        className={clsx('row apart', styles.pager)}
        hidden={!page || (found === entries.length && !asked.search)}
      >
        <p className="soft small" role="status">
          {page && (found === 0 ? words.noMatch : words.range(from + 1, end, found))}
        </p>
        {found > entries.length && (
          <div>
            <IconButton
              icon="back"
              label={words.earlier}
              aria-disabled={from === 0}
              onClick={() => from > 0 && ask({ ...asked, from: Math.max(0, from - OWN_LISTS.page) })}
            />
            <IconButton
              icon="arrow"
              label={words.later}
              aria-disabled={end === found}
              // Each removal has moved the later entries up by one.
              onClick={() => end < found && ask({ ...asked, from: end - removed.size })}
            />
          </div>
        )}
      </div>
      <ul key={to?.turn} data-entries className="bare-list">
        {entries.map((entry) =>
          uploadsOn ? (
            <EntryRow
              key={entry.phrase}
              editable={editable}
              first={entry}
              onRemoved={(phrase) => removed.add(phrase)}
            />
          ) : (
            <ReadOnlyRow key={entry.phrase} entry={entry} language={editable.list.language} />
          ),
        )}
      </ul>
    </>
  );
}
