import { type EntrySearch, OWN_LISTS } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useReducer, useRef, useState } from 'react';
import { announce } from '../../lib/announce.ts';
import { listsText } from '../../locales/lists.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { AddManyDialog } from './AddManyDialog.tsx';
import { AddOne } from './AddOne.tsx';
import { type Asked, EntryPages } from './EntryPages.tsx';
import { OutOfSight } from './OutOfSight.tsx';
import type { Editable } from './requests.ts';
import styles from './Words.module.css';

const words = listsText.editing;

interface WordsProps {
  editable: Editable;
  /** Whether the server takes changes. */
  uploadsOn: boolean;
}

export function Words({ editable, uploadsOn }: WordsProps) {
  const [hidden, setHidden] = useState(editable.list.unseen);
  const [asked, ask] = useReducer(({ turn }: Asked, next: EntrySearch) => ({ ...next, turn: turn + 1 }), {
    search: '',
    from: 0,
    turn: 0,
  });
  const [adding, setAdding] = useState(false);
  const [news, setNews] = useState('');
  const heading = useRef<HTMLHeadingElement>(null);
  function showAdded(message: string) {
    setNews(message);
    announce(message);
    ask({ search: '', from: OWN_LISTS.entries });
  }
  function reveal() {
    setHidden(false);
    heading.current?.focus();
  }
  return (
    <section className={clsx('card stack', styles.words)}>
      <div className="row apart">
        <h2 ref={heading} tabIndex={-1}>
          {words.words}
        </h2>
        {uploadsOn && (
          <Button size="small" icon="file" onClick={() => setAdding(true)}>
            {words.addMany}
          </Button>
        )}
      </div>
      {uploadsOn ? (
        <AddOne editable={editable} onDone={showAdded} />
      ) : (
        <Notice icon="lock">{listsText.lists.off}</Notice>
      )}
      {news && <Notice icon="check">{news}</Notice>}
      {hidden ? (
        <OutOfSight note={words.hidden} onShow={reveal} />
      ) : (
        <EntryPages editable={editable} uploadsOn={uploadsOn} asked={asked} ask={ask} />
      )}
      {adding && <AddManyDialog editable={editable} onDone={showAdded} onClose={() => setAdding(false)} />}
    </section>
  );
}
