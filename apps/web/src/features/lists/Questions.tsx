import type { ListQuestion } from '@hangman/protocol';
import { useId } from 'react';
import { reword } from '../../lib/refusal.ts';
import type { Composer } from './composer.ts';
import { QuestionBox } from './QuestionBox.tsx';
import styles from './Questions.module.css';

interface QuestionProps {
  doubt: ListQuestion;
  open: boolean;
  onAnswer(chosen: number): void;
}

function Question({ doubt: { about, question, answers, chosen }, open, onAnswer }: QuestionProps) {
  const name = useId();
  return (
    <QuestionBox question={reword(question, about)} open={open} onConfirm={() => onAnswer(chosen)}>
      <div className={styles.answers}>
        {answers.map(({ label, options }, index) => (
          <label key={JSON.stringify(options)}>
            <input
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
    </QuestionBox>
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
