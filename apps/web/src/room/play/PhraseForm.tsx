import { alphabetFor, type Entry, LIMITS, type Problem, type RoundRules, readPhrase } from '@hangman/engine';
import type { Rating } from '@hangman/protocol';
import { type ReactNode, type Ref, useState } from 'react';
import { text } from '../../text/index.ts';
import { Form } from '../../ui/Form.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Refused } from '../../ui/Notice.tsx';
import { SecretField } from '../../ui/SecretField.tsx';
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
  const typed = JSON.stringify([phrase, clue, rules.language, rules.accents]);
  const [sent, setSent] = useState<string>();
  function submit() {
    setSent(typed);
    onSubmit({ phrase, clue: clue || undefined });
  }
  const inPreview = read?.ok === false && read.error.message === problem?.message;
  return (
    <Form className="sheet stack choosing" onSubmit={submit}>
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
      {sent === typed && !inPreview && <Refused problem={problem} />}
      <div className="actions">{actions}</div>
    </Form>
  );
}
