import { alphabetOf, DEFAULT_SETTINGS, LIMITS, lettersOf, readPhrase, type Settings } from '@hangman/engine';
import type { NewChallenge } from '@hangman/protocol';
import { useState } from 'react';
import { api } from '../lib/api.ts';
import { useTask } from '../lib/requests.ts';
import { navigate } from '../lib/router.ts';
import { stored } from '../lib/storage.ts';
import { useStore } from '../lib/store.ts';
import { Preview } from '../room/play/Preview.tsx';
import type { Draft } from '../settings/draft.ts';
import { FilterField, RuleFields } from '../settings/fields.tsx';
import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Form } from '../ui/Form.tsx';
import { TextField } from '../ui/fields.tsx';
import { NameField, playerName } from '../ui/NameField.tsx';
import { Refused } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { SecretField } from '../ui/SecretField.tsx';
import { ChallengeList } from './ChallengeList.tsx';
import { keep, ownChallenges } from './memory.ts';
import './challenge.css';

const { challenge: words, judging } = text;

const LANGUAGE = 'en';
const options = stored<Settings>('setup-challenge', { ...DEFAULT_SETTINGS, language: LANGUAGE });

function ChallengeForm() {
  const [phrase, setPhrase] = useState('');
  const [clue, setClue] = useState('');
  const value = useStore(options);
  const draft: Draft = { value, onChange: (change) => options.set({ ...value, ...change }) };
  const task = useTask();
  const { accents, misses, picture, filter } = value;
  const language = value.language ?? LANGUAGE;
  const alphabet = alphabetOf(language, accents);
  const read = phrase.trim() ? readPhrase(phrase, alphabet) : undefined;
  async function create() {
    const body: NewChallenge = {
      name: playerName(),
      phrase,
      clue,
      language,
      accents,
      misses,
      picture,
      filter,
    };
    const { id, key } = await api<{ id: string; key: string }>('challenges', { body });
    keep(ownChallenges, { id, key, clue, letters: lettersOf(phrase, alphabet).length, at: Date.now() });
    navigate(`c/${id}`);
  }
  return (
    <Form className="sheet stack choosing" onSubmit={() => task.run(create)}>
      <Preview read={read} language={language} accents={accents} />
      <SecretField
        label={judging.phrase}
        help={judging.alphabet(text.settings.languageName(alphabet.language))}
        value={phrase}
        onChange={setPhrase}
        required
      />
      <TextField label={judging.clue} value={clue} onChange={setClue} maxLength={LIMITS.clue} />
      <NameField required />
      <Disclosure label={text.home.more}>
        <RuleFields {...draft} puzzle />
        <FilterField {...draft} />
      </Disclosure>
      {task.problem?.message !== (read?.ok === false && read.error.message) && (
        <Refused problem={task.problem} />
      )}
      <div className="row">
        <Button type="submit" kind="primary" icon="arrow" busy={task.busy}>
          {words.create}
        </Button>
      </div>
    </Form>
  );
}

export default function NewChallengePage() {
  return (
    <Page title={words.title} lead={words.lead}>
      <ChallengeForm />
      <ChallengeList />
    </Page>
  );
}
