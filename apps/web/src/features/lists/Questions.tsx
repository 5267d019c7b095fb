import type { ListQuestion } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useId, useRef } from 'react';
import { reword } from '../../lib/refusal.ts';
import { reading } from '../../locales/reading.ts';
import { Button } from '../../ui/Button.tsx';
import type { Composer } from './composer.ts';
import styles from './Questions.module.css';

interface QuestionProps {
  doubt: ListQuestion;
  open: boolean;
  onAnswer(chosen: number): void;
}

function Question({ doubt: { about, question, answers, chosen }, open, onAnswer }: QuestionProps) {
  const name = useId();
  const checked = useRef<HTMLInputElement>(null);
  function confirm() {
    // The button is about to go.
    checked.current?.focus();
    onAnswer(chosen);
  }
  return (
    <fieldset className={clsx(styles.question, open && styles.open)}>
      <legend>{reword(question, about)}</legend>
      <div className={styles.answers}>
        {answers.map(({ label, options }, index) => (
          <label key={JSON.stringify(options)}>
            <input
              ref={index === chosen ? checked : undefined}
              type="radio"
              name={name}
              checked={index === chosen}
              onChange={() => onAnswer(index)}
              onClick={() => open && index === chosen && onAnswer(index)}
            />
            {reword(label, label.key)}
          </label>
        ))}
      </div>
      <Button size="small" className={styles.confirm} onClick={confirm}>
        {reading.confirm}
      </Button>
    </fieldset>
  );
}

/** What the file does not settle. An answered question stays, so that its answer can be changed. */
export function Questions({ composer: { questions, open, answer } }: { composer: Composer }) {
  return questions.map((doubt) => (
    <Question
      key={doubt.about}
      doubt={doubt}
      open={open.includes(doubt)}
      onAnswer={(chosen) => answer({ ...doubt, chosen })}
    />
  ));
}
