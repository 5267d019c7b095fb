import { alphabetFor, DEFAULT_SETTINGS, type Entry, lettersOf, type Settings } from '@hangman/engine';
import type { NewChallenge, Rating } from '@hangman/protocol';
import { api } from '../../lib/api.ts';
import { useTask } from '../../lib/requests.ts';
import { navigate } from '../../lib/router.ts';
import { stored } from '../../lib/storage.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { NameField, playerName } from '../../ui/NameField.tsx';
import { Page } from '../../ui/Page.tsx';
import { PhraseForm } from '../room/play/PhraseForm.tsx';
import type { Draft } from '../settings/draft.ts';
import { FilterField, RuleFields } from '../settings/fields.tsx';
import { ChallengeList } from './ChallengeList.tsx';
import { keep, ownChallenges } from './memory.ts';

const words = text.challenge;

const LANGUAGE = 'en';
const options = stored<Settings>('setup-challenge', { ...DEFAULT_SETTINGS, language: LANGUAGE });

function ChallengeForm() {
  const value = useStore(options);
  const draft: Draft = { value, onChange: (change) => options.set({ ...value, ...change }) };
  const task = useTask();
  const { accents, misses, picture, filter } = value;
  const rules = { language: value.language ?? LANGUAGE, accents };
  async function create({ phrase, clue = '' }: Entry) {
    const body: NewChallenge = { name: playerName(), phrase, clue, ...rules, misses, picture, filter };
    const { id, key } = await api<{ id: string; key: string }>('challenges', { body });
    keep(ownChallenges, {
      id,
      key,
      clue,
      letters: lettersOf(phrase, alphabetFor(rules)).length,
      at: Date.now(),
    });
    navigate(`c/${id}`);
  }
  return (
    <PhraseForm
      rules={rules}
      rate={(phrase) => api<Rating>('ratings', { body: { phrase, ...rules } })}
      problem={task.problem}
      onSubmit={(entry) => task.run(() => create(entry))}
      actions={
        <Button type="submit" kind="primary" icon="arrow" busy={task.busy}>
          {words.create}
        </Button>
      }
    >
      <NameField required />
      <Disclosure label={text.home.more}>
        <RuleFields {...draft} puzzle />
        <FilterField {...draft} />
      </Disclosure>
    </PhraseForm>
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
