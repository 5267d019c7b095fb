import type { Entry } from '@hangman/engine';
import type { Addition } from '@hangman/protocol';
import { useRef, useState } from 'react';
import { useTask } from '../../lib/requests.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { useComposer } from './composer.ts';
import { Reading } from './Reading.tsx';
import { changeList, type Editable, send } from './requests.ts';
import { TextSource } from './TextSource.tsx';

const words = text.editing;
const BLANK: Entry = { phrase: '' };

/** `onDone` gets a sentence that says what was added. */
interface AddProps {
  editable: Editable;
  onDone(message: string): void;
}

/** The props of the box for one part of an entry. */
export function entryField(entry: Entry, setEntry: (entry: Entry) => void, part: keyof Entry) {
  return {
    label: words[part],
    value: entry[part] ?? '',
    required: part === 'phrase',
    autoCapitalize: part === 'phrase' ? 'off' : undefined,
    onChange: (typed: string) => setEntry({ ...entry, [part]: typed }),
  };
}

export function AddOne({ editable, onDone }: AddProps) {
  const [entry, setEntry] = useState(BLANK);
  const first = useRef<HTMLInputElement>(null);
  const task = useTask();
  async function add() {
    await changeList(editable, { add: [entry] });
    // On a slow connection the next word may have been begun.
    setEntry((now) => (now === entry ? BLANK : now));
    first.current?.focus();
    onDone(words.added(entry.phrase));
  }
  return (
    <Form onSubmit={() => task.run(add)}>
      <div className="add-one">
        <TextField ref={first} {...entryField(entry, setEntry, 'phrase')} />
        <TextField {...entryField(entry, setEntry, 'clue')} />
        <Button type="submit" icon="plus" busy={task.busy}>
          {words.add}
        </Button>
      </div>
      <Refused problem={task.problem} />
    </Form>
  );
}

export function AddManyDialog({ editable, onDone, onClose }: AddProps & { onClose(): void }) {
  const { list, listKey, onChange } = editable;
  const composer = useComposer(list);
  const task = useTask();
  async function add() {
    const { body, upload } = composer.take();
    const { added, reading, ...now } = await send<Addition>(
      `lists/${list.id}/entries`,
      body,
      upload,
      listKey,
    );
    onChange(now.list);
    onDone(words.addedMany(added, reading.size - added, reading.skippedCount));
    onClose();
  }
  return (
    <Dialog title={words.addMany} onClose={onClose}>
      <TextSource label={text.lists.typed} {...composer.source} />
      <Refused problem={composer.fileProblem} />
      {!composer.isEmpty && <Reading composer={composer} />}
      <div className="dialog-foot">
        <Refused problem={task.problem} />
        <Button kind="primary" busy={task.busy} onClick={() => task.run(add)}>
          {words.addThese}
        </Button>
      </div>
    </Dialog>
  );
}
