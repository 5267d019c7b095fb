import { alphabetFor, type Entry, LIMITS, type Problem, type RoundRules, readPhrase } from '@hangman/engine';
import type { Rating } from '@hangman/protocol';
import { clsx } from 'clsx';
import { type ReactNode, type Ref, useEffect, useState } from 'react';
import { text } from '../../../locales/index.ts';
import { alphabetName } from '../../../locales/names.ts';
import { Paper } from '../../../ui/board/Paper.tsx';
import { Form } from '../../../ui/Form.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import { SecretField } from '../../../ui/SecretField.tsx';
import { draftFor, keepDraft } from '../drafts.ts';
import { Difficulty } from './Difficulty.tsx';
import styles from './PhraseForm.module.css';
import { Preview } from './Preview.tsx';

const words = text.judging;

interface PhraseFormProps {
  title?: string;
  /** Leaves room for something else on a small screen. */
  compact?: boolean;
  rules: Pick<RoundRules, 'language' | 'accents'>;
  rate(phrase: string): Promise<Rating>;
  /** Draws a way to fill in the phrase, for as long as there is none. */
  helper?(fill: (phrase: string) => void): ReactNode;
  phraseBox?: Ref<HTMLInputElement>;
  /** What the boxes hold at first. */
  initial?: Partial<Entry>;
  /** What is typed survives a refresh under this name. */
  draftKey?: string;
  onClueChange?(clue: string): void;
  /** Changes the alphabet, where this person can. */
  onLanguage?(code: string): void;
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
  compact,
  rules,
  rate,
  helper,
  phraseBox,
  initial,
  draftKey,
  onClueChange,
  onLanguage,
  problem,
  onSubmit,
  actions,
  children,
}: PhraseFormProps) {
  const [phrase, setPhrase] = useState((initial ?? draftFor(draftKey))?.phrase ?? '');
  const [clue, setClue] = useState((initial ?? draftFor(draftKey))?.clue ?? '');
  useEffect(() => keepDraft(draftKey, { phrase, clue }), [draftKey, phrase, clue]);
  function changeClue(typed: string) {
    setClue(typed);
    onClueChange?.(typed);
  }
  const alphabet = alphabetFor(rules);
  const read = phrase.trim() ? readPhrase(phrase, alphabet) : undefined;
  // A refusal is about the form as it was, so any change to the form retires it.
  const [retired, setRetired] = useState<Problem>();
  const inPreview = read?.ok === false && read.error.message === problem?.message;
  function switchTo(language: string) {
    setRetired(problem);
    onLanguage?.(language);
  }
  return (
    <Paper
      as={Form}
      className={clsx('stack', styles.form, compact && styles.compact)}
      onChange={() => setRetired(problem)}
      onSubmit={() => onSubmit({ phrase, clue: clue || undefined })}
    >
      {title && <h2>{title}</h2>}
      <Preview
        compact={compact}
        read={read}
        language={rules.language}
        accents={rules.accents}
        onLanguage={onLanguage && switchTo}
      />
      <div className={styles.rating}>
        <Difficulty
          key={`${rules.language} ${rules.accents}`}
          phrase={read?.ok ? read.value : undefined}
          rate={rate}
        />
        {!phrase && helper?.(setPhrase)}
      </div>
      <div className={styles.entry}>
        <SecretField
          ref={phraseBox}
          label={words.phrase}
          lang={rules.language}
          help={words.alphabet(alphabetName(rules.language))}
          value={phrase}
          onChange={setPhrase}
          required
        />
        <TextField
          label={words.clue}
          lang={rules.language}
          value={clue}
          onChange={changeClue}
          maxLength={LIMITS.clue}
        />
      </div>
      {children}
      {problem !== retired && !inPreview && <Refused problem={problem} />}
      <div className={styles.actions}>{actions}</div>
    </Paper>
  );
}
