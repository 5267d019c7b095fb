import { alphabetFor, type Entry, LIMITS, type Problem, type RoundRules, readPhrase } from '@hangman/engine';
import type { Rating } from '@hangman/protocol';
import { type ReactNode, type Ref, useState } from 'react';
import { text } from '../../../locales/index.ts';
import { Form } from '../../../ui/Form.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { SecretField } from '../../../ui/SecretField.tsx';
import { Difficulty } from './Difficulty.tsx';
import { Preview } from './Preview.tsx';
import './choosing.css';

const words = text.judging;

interface PhraseFormProps {
  title?: string;
  rules: Pick<RoundRules, 'language' | 'accents'>;
  rate(phrase: string): Promise<Rating>;
  phraseBox?: Ref<HTMLInputElement>;
  /** Why the last phrase sent was refused. */
  problem: Problem | undefined;
  onSubmit(entry: Pick<Entry, 'phrase' | 'clue'>): void;
  actions: ReactNode;
  /** Further fields. */
  children?: ReactNode;
}

/** Takes a secret phrase and its clue, and shows the board that they will make and how hard it is. */
export function PhraseForm({
  title,
  rules,
  rate,
  phraseBox,
  problem,
  onSubmit,
  actions,
  children,
}: PhraseFormProps) {
  const [phrase, setPhrase] = useState('');
  const [clue, setClue] = useState('');
  const alphabet = alphabetFor(rules);
  const read = phrase.trim() ? readPhrase(phrase, alphabet) : undefined;
  // A refusal is about the form as it was, so any change to the form retires it.
  const [retired, setRetired] = useState<Problem>();
  const inPreview = read?.ok === false && read.error.message === problem?.message;
  return (
    <Form
      className="sheet stack choosing"
      onChange={() => setRetired(problem)}
      onSubmit={() => onSubmit({ phrase, clue: clue || undefined })}
    >
      {title && <h2>{title}</h2>}
      <Preview read={read} language={rules.language} accents={rules.accents} />
      <Difficulty
        key={`${rules.language} ${rules.accents}`}
        phrase={read?.ok ? read.value : undefined}
        rate={rate}
      />
      <div className="entry">
        <SecretField
          ref={phraseBox}
          label={words.phrase}
          help={words.alphabet(text.settings.languageName(alphabet.language))}
          value={phrase}
          onChange={setPhrase}
          required
        />
        <TextField label={words.clue} value={clue} onChange={setClue} maxLength={LIMITS.clue} />
      </div>
      {children}
      {problem !== retired && !inPreview && <Refused problem={problem} />}
      <div className="actions">{actions}</div>
    </Form>
  );
}
