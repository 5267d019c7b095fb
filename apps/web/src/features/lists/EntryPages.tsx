import type { Problem } from '@hangman/engine';
import { type EntryPage, OWN_LISTS } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useEffect, useRef, useState } from 'react';
import { api, problemOf } from '../../lib/api.ts';
import { text } from '../../locales/index.ts';
import { listsText } from '../../locales/lists.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Loading, Refused } from '../../ui/Notice.tsx';
import styles from './EntryPages.module.css';
import { EntryRow, ReadOnlyRow } from './EntryRow.tsx';
import type { Editable } from './requests.ts';

const words = listsText.editing;
const TYPING_PAUSE = 250;
/** A shorter list is taken in at a glance. */
const SEARCHED_FROM = 15;

export interface Asked {
  search: string;
  from: number;
}

interface Loaded {
  /** Rises with each answer, so that its rows start afresh. */
  number: number;
  page?: EntryPage;
  problem?: Problem;
}

/** The last page stays up while the next is on its way. */
function usePage({ list: { id }, listKey }: Editable, asked: Asked) {
  const [loaded, setLoaded] = useState<Loaded>({ number: 0 });
  const removed = useRef(new Set<string>());
  useEffect(() => {
    let wanted = true;
    function settle(answer: Omit<Loaded, 'number'>) {
      if (!wanted) return;
      removed.current.clear();
      setLoaded(({ number }) => ({ ...answer, number: number + 1 }));
    }
    const query = new URLSearchParams({ search: asked.search, from: String(asked.from) });
    const load = () =>
      api<EntryPage>(`lists/${id}/entries?${query}`, { key: listKey }).then(
        (page) => settle({ page }),
        (error) => settle({ problem: problemOf(error) }),
      );
    const timer = setTimeout(load, asked.search ? TYPING_PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, listKey, asked]);
  return { ...loaded, removed: removed.current };
}

interface EntryPagesProps {
  editable: Editable;
  uploadsOn: boolean;
  asked: Asked;
  ask(asked: Asked): void;
}

/** A list's entries, a page at a time, with a search. */
export function EntryPages({ editable, uploadsOn, asked, ask }: EntryPagesProps) {
  const { number, page, problem, removed } = usePage(editable, asked);
  const { from = 0, found = 0, entries = [] } = page ?? {};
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
      <Refused problem={problem} />
      {problem && <Button onClick={() => ask({ ...asked })}>{text.common.retry}</Button>}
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
      <ul key={number} data-entries className="bare-list">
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
