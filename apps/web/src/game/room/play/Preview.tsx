import { type Accents, alphabetOf, boardOf, type Problem, type Result } from '@hangman/engine';
import { clsx } from 'clsx';
import { text } from '../../../locales/index.ts';
import { languageName } from '../../../locales/names.ts';
import { Button } from '../../../ui/Button.tsx';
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
  /** Absent for someone who may not change the alphabet. */
  onLanguage?(code: string): void;
}

/** The way on from a letter that the alphabet lacks: to the language that the refusal names. */
function OtherAlphabet({ problem, onLanguage }: { problem: Problem } & Pick<PreviewProps, 'onLanguage'>) {
  const other = problem.code === 'foreign_letter' && problem.sentence?.args?.[2];
  if (typeof other !== 'string') return null;
  if (!onLanguage) return <span>{text.judging.hostSwitches}</span>;
  return (
    <Button size="small" onClick={() => onLanguage(other)}>
      {text.judging.switchTo(languageName(other))}
    </Button>
  );
}

/** The board that a phrase will make, or why it makes none. */
export function Preview({ read, language, accents, compact, onLanguage }: PreviewProps) {
  const alphabet = alphabetOf(language, accents);
  return (
    <div className={styles.preview}>
      {read?.ok && <Board board={boardOf(read.value, alphabet)} language={language} accents={accents} />}
      {read?.ok === false && (
        <Refused problem={read.error}>
          <OtherAlphabet problem={read.error} onLanguage={onLanguage} />
        </Refused>
      )}
      {!read && (
        <div className={clsx('stack tight soft', styles.empty)}>
          <Unknown className={clsx(compact && styles.dispensable)} />
          <p>{text.judging.preview}</p>
        </div>
      )}
    </div>
  );
}
