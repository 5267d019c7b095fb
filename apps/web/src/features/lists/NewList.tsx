import { OWN_LISTS } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useEffect, useState } from 'react';
import { useTask } from '../../lib/requests.ts';
import { stored } from '../../lib/storage.ts';
import { listsText } from '../../locales/lists.ts';
import { reading } from '../../locales/reading.ts';
import { Button, Link } from '../../ui/Button.tsx';
import { Form } from '../../ui/Form.tsx';
import { Switch, TextField } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { useComposer } from './composer.ts';
import styles from './NewList.module.css';
import { Reading } from './Reading.tsx';
import { saveList } from './requests.ts';
import { TextSource } from './TextSource.tsx';

const words = listsText.lists;

/** What was typed survives a refresh. Anything longer was pasted, and can be pasted again. */
const draft = stored('list-draft');
const LONGEST_DRAFT = 20_000;

export function NewList() {
  const composer = useComposer(draft.get());
  const [name, setName] = useState('');
  const task = useTask();
  const { source, preview, unseen } = composer;
  const { typed, file } = source;
  useEffect(() => draft.set({ typed: typed.length > LONGEST_DRAFT ? '' : typed, unseen }), [typed, unseen]);
  const suggested = preview?.title ?? file?.name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  async function save() {
    const { body, upload } = composer.take();
    await saveList(body, { ...upload, name: name.trim() || (suggested ? '' : words.usualName) });
    draft.set({ typed: '', unseen: false });
  }
  return (
    <div className={styles.form}>
      <div className="stack">
        <TextSource label={words.typed} placeholder={words.example} {...source} />
        <Refused problem={composer.fileProblem} />
        <Switch label={words.unseen} help={words.unseenHelp} value={unseen} onChange={composer.setUnseen} />
      </div>
      <div className={clsx('card stack', styles.reading, composer.isEmpty && styles.empty)}>
        <h2 className="visually-hidden">{reading.title}</h2>
        <Reading composer={composer} />
      </div>
      <Form onSubmit={() => task.run(save)}>
        <TextField
          label={words.name}
          help={words.nameHelp}
          placeholder={suggested || words.usualName}
          maxLength={OWN_LISTS.name}
          value={name}
          onChange={setName}
        />
        <Refused problem={task.problem} />
        <Button type="submit" kind="primary" size="large" icon="arrow" busy={task.busy}>
          {words.save}
        </Button>
        <p className={clsx('small', styles.aside)}>
          <Link to="stats">{words.fromStory}</Link>
        </p>
      </Form>
    </div>
  );
}
