import type { Entry } from '@hangman/engine';
import { readWritten, wordAndClue } from '@hangman/words/text';
import { useRef, useState } from 'react';
import { useTask } from '../../lib/requests.ts';
import { listsText } from '../../locales/lists.ts';
import { Button } from '../../ui/Button.tsx';
import { Form } from '../../ui/Form.tsx';
import { TextField } from '../../ui/fields.tsx';
import styles from './AddOne.module.css';
import { ChangeRefused } from './ChangeRefused.tsx';
import { entryField } from './entry-field.ts';
import { changeList, type Editable } from './requests.ts';

const words = listsText.editing;
const BLANK: Entry = { phrase: '' };

/** The box takes what a line of a list may hold: `sofa / couch – a long seat`. */
function readTyped(typed: Entry): Entry {
  const [phrase, clue] = (!typed.clue?.trim() && wordAndClue(typed.phrase, true)) || [
    typed.phrase,
    typed.clue,
  ];
  return { ...readWritten(phrase, Boolean(clue)), clue };
}

/** `onDone` gets a sentence that says what was added. */
export interface AddProps {
  editable: Editable;
  onDone(message: string): void;
}

export function AddOne({ editable, onDone }: AddProps) {
  const [entry, setEntry] = useState(BLANK);
  const first = useRef<HTMLInputElement>(null);
  const task = useTask();
  async function add(language?: string) {
    const read = readTyped(entry);
    await changeList(editable, { add: [read], language });
    // On a slow connection the next word may have been begun.
    setEntry((now) => (now === entry ? BLANK : now));
    first.current?.focus();
    onDone(words.added(read.phrase));
  }
  return (
    <Form onSubmit={() => task.run(() => add())}>
      <div className={styles.fields}>
        <TextField ref={first} className={styles.phrase} {...entryField(entry, setEntry, 'phrase')} />
        <TextField {...entryField(entry, setEntry, 'clue')} />
        <Button type="submit" icon="plus" busy={task.busy}>
          {words.add}
        </Button>
      </div>
      <ChangeRefused problem={task.problem} onLanguage={(language) => task.run(() => add(language))} />
    </Form>
  );
}
