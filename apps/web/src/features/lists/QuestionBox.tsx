import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { reading } from '../../locales/reading.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './QuestionBox.module.css';

interface QuestionBoxProps {
  question: string;
  open: boolean;
  onConfirm(): void;
  children: ReactNode;
}

/** A question around its answers. While it is open it stands out, and the chosen answer can be confirmed. */
export function QuestionBox({ question, open, onConfirm, children }: QuestionBoxProps) {
  return (
    <fieldset className={clsx(styles.question, open && styles.open)}>
      <legend>{question}</legend>
      {children}
      <Button
        size="small"
        className={styles.confirm}
        onClick={({ currentTarget }) => {
          // The button is about to go.
          currentTarget.parentElement?.querySelector<HTMLElement>(':checked')?.focus();
          onConfirm();
        }}
      >
        {reading.confirm}
      </Button>
    </fieldset>
  );
}
