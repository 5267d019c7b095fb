import { type Accents, alphabetOf, boardOf, type Result } from '@hangman/engine';
import { clsx } from 'clsx';
import { text } from '../../../locales/index.ts';
import { Board } from '../../../ui/board/Board.tsx';
import { Unknown } from '../../../ui/board/Unknown.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import styles from './Preview.module.css';

interface PreviewProps {
  /** Absent while nothing is typed. */
  read: Result<string> | undefined;
  language: string;
  accents: Accents;
  compact?: boolean;
}

/** The board that a phrase will make, or why it makes none. */
export function Preview({ read, language, accents, compact }: PreviewProps) {
  const alphabet = alphabetOf(language, accents);
  return (
    <div className={styles.preview}>
      {read?.ok && <Board board={boardOf(read.value, alphabet)} language={language} accents={accents} />}
      {read?.ok === false && <Refused problem={read.error} />}
      {!read && (
        <div className={clsx('stack tight soft', styles.empty)}>
          <Unknown className={clsx(compact && styles.dispensable)} />
          <p>{text.judging.preview}</p>
        </div>
      )}
    </div>
  );
}
