import { type Accents, alphabetOf, boardOf, type Result } from '@hangman/engine';
import { text } from '../../../locales/index.ts';
import { Board } from '../../../ui/board/Board.tsx';
import { Unknown } from '../../../ui/board/Unknown.tsx';
import { Refused } from '../../../ui/Notice.tsx';
import './choosing.css';

interface PreviewProps {
  /** Absent while nothing is typed. */
  read: Result<string> | undefined;
  language: string;
  accents: Accents;
}

/** The board that a phrase will make, or why it makes none. */
export function Preview({ read, language, accents }: PreviewProps) {
  const alphabet = alphabetOf(language, accents);
  return (
    <div className="preview">
      {read?.ok && <Board board={boardOf(read.value, alphabet)} language={language} accents={accents} />}
      {read?.ok === false && <Refused problem={read.error} />}
      {!read && (
        <div className="stack tight soft">
          <Unknown />
          <p>{text.judging.preview}</p>
        </div>
      )}
    </div>
  );
}
