import { OWN_LISTS } from '@hangman/protocol';
import { useEffect, useState } from 'react';
import { useTask } from '../../lib/requests.ts';
import { savedLists } from '../../lib/saved-lists.ts';
import { stored } from '../../lib/storage.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Button, Link, LinkButton } from '../../ui/Button.tsx';
import { Form } from '../../ui/Form.tsx';
import { Switch, TextField } from '../../ui/fields.tsx';
import { Notice, Refused } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { languageName } from './choices.ts';
import { useComposer } from './composer.ts';
import { Reading } from './Reading.tsx';
import { saveList, useUploadsOn } from './requests.ts';
import { TextSource } from './TextSource.tsx';
import './lists.css';

const words = text.lists;

/** What was typed survives a refresh. Anything longer was pasted, and can be pasted again. */
const draft = stored('list-draft', { typed: '', unseen: false }, 'sessionStorage');
const LONGEST_DRAFT = 20_000;

function NewList() {
  const composer = useComposer(draft.get());
  const [name, setName] = useState('');
  const task = useTask();
  const { source, preview, unseen } = composer;
  const { typed, file } = source;
  useEffect(() => draft.set({ typed: typed.length > LONGEST_DRAFT ? '' : typed, unseen }), [typed, unseen]);
  const suggested = preview?.title ?? file?.name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  async function save() {
    const { body, upload } = composer.take();
    await saveList(body, { ...upload, name });
    draft.set({ typed: '', unseen: false });
  }
  return (
    <div className="new-list">
      <div className="stack">
        <TextSource label={words.typed} placeholder={words.example} {...source} />
        <Refused problem={composer.fileProblem} />
        <Switch label={words.unseen} help={words.unseenHelp} value={unseen} onChange={composer.setUnseen} />
      </div>
      <div className="card stack">
        <h2 className="visually-hidden">{text.reading.title}</h2>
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
        <p className="aside small">
          <Link to="stats">{words.fromStory}</Link>
        </p>
      </Form>
    </div>
  );
}

function SavedLists() {
  const saved = useStore(savedLists);
  if (saved.length === 0) return null;
  return (
    <section className="stack tight">
      <h2>{words.saved}</h2>
      <p className="soft small">{words.savedHelp}</p>
      <ul className="bare-list saved-lists">
        {saved.map(({ id, name, size, language }) => (
          <li key={id}>
            <Link to={`lists/${id}`}>
              <bdi>{name}</bdi>{' '}
              <span className="soft small">
                {text.reading.entries(size)} · {languageName(language)}
              </span>
            </Link>
            <LinkButton to={`l/${id}`} size="small" aria-label={words.play(name)}>
              {words.playShort}
            </LinkButton>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function ListsPage() {
  return (
    <Page title={words.title} lead={words.lead} wide>
      {useUploadsOn() ? <NewList /> : <Notice icon="lock">{words.off}</Notice>}
      <SavedLists />
    </Page>
  );
}
