import type { Entry } from '@hangman/engine';
import { clsx } from 'clsx';
import { useState } from 'react';
import { announce } from '../../lib/announce.ts';
import { useTask } from '../../lib/requests.ts';
import { listsText } from '../../locales/lists.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { TextField } from '../../ui/fields.tsx';
import { ChangeRefused } from './ChangeRefused.tsx';
import styles from './EntryRow.module.css';
import { EntryText } from './EntryText.tsx';
import { entryField } from './entry-field.ts';
import { changeList, type Editable } from './requests.ts';

const words = listsText.editing;

function ChangeDialog({
  first,
  save,
  onClose,
}: {
  first: Entry;
  save(entry: Entry, language?: string): Promise<void>;
  onClose(): void;
}) {
  const [entry, setEntry] = useState(first);
  const [others, setOthers] = useState(first.also?.join(' / ') ?? '');
  const also = others
    .split(others.includes(' / ') ? ' / ' : '/')
    .map((other) => other.trim())
    .filter(Boolean);
  const task = useTask();
  const submit = (language?: string) => task.run(() => save({ ...entry, also }, language).then(onClose));
  return (
    <Dialog title={words.change(first.phrase)} onClose={onClose}>
      <Form onSubmit={() => submit()}>
        <TextField data-first {...entryField(entry, setEntry, 'phrase')} />
        <TextField {...entryField(entry, setEntry, 'clue')} />
        <TextField {...entryField(entry, setEntry, 'category')} />
        <TextField label={words.also} help={words.alsoHelp} value={others} onChange={setOthers} />
        <TextField {...entryField(entry, setEntry, 'note')} help={words.noteHelp} />
        <ChangeRefused problem={task.problem} onLanguage={submit} />
        <Button type="submit" kind="primary" busy={task.busy}>
          {words.save}
        </Button>
      </Form>
    </Dialog>
  );
}

interface RowProps {
  editable: Editable;
  first: Entry;
  onRemoved(phrase: string): void;
}

/** A removed entry stays, crossed out: the rows do not jump under a finger, and the same button puts it back. */
export function EntryRow({ editable, first, onRemoved }: RowProps) {
  const [entry, setEntry] = useState(first);
  const [removed, setRemoved] = useState(false);
  const [changing, setChanging] = useState(false);
  const task = useTask();
  const { phrase } = entry;
  async function toggle(language?: string) {
    await changeList(editable, removed ? { add: [entry], language } : { remove: [phrase] });
    announce(removed ? words.added(phrase) : words.removed(phrase));
    if (!removed) onRemoved(first.phrase);
    setRemoved(!removed);
  }
  const save = (by: Entry, language?: string) =>
    changeList(editable, { replace: { phrase, by }, language }).then(() => setEntry(by));
  return (
    <li className={styles.row}>
      <EntryText
        entry={entry}
        language={editable.list.language}
        removed={removed}
        className={clsx(styles.entry, removed && styles.removed)}
      />
      {!removed && (
        <IconButton
          icon="pencil"
          size="small"
          className={styles.action}
          label={words.change(phrase)}
          onClick={() => setChanging(true)}
        />
      )}
      <IconButton
        icon={removed ? 'undo' : 'close'}
        size="small"
        className={styles.action}
        label={removed ? words.putBack(phrase) : words.removeEntry(phrase)}
        busy={task.busy}
        onClick={() => task.run(() => toggle())}
      />
      <ChangeRefused
        problem={task.problem}
        className={styles.refusal}
        onLanguage={(language) => task.run(() => toggle(language))}
      />
      {changing && <ChangeDialog first={entry} save={save} onClose={() => setChanging(false)} />}
    </li>
  );
}

export function ReadOnlyRow({ entry, language }: { entry: Entry; language: string }) {
  return (
    <li className={styles.row}>
      <EntryText entry={entry} language={language} className={styles.entry} />
    </li>
  );
}
