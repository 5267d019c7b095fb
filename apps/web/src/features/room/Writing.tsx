import { clsx } from 'clsx';
import { text } from '../../locales/index.ts';
import { Board } from '../../ui/board/Board.tsx';
import { useRoom } from './context.ts';
import { cluesOf } from './reading.ts';
import styles from './Writing.module.css';

/**
 * The board over its clues. `filled` writes in the phrase, if this screen has it. `--clue-size` and `--clue-gap`
 * size and space the clues, and `--clue-display: none` hides them.
 */
export function Writing({ filled, className }: { filled?: boolean; className?: string }) {
  const { view } = useRoom();
  const { round } = view;
  const clues = cluesOf(view);
  return (
    <div className={clsx(styles.writing, className)}>
      <Board
        board={round.board}
        language={round.language}
        accents={round.accents}
        phrase={filled ? round.phrase : undefined}
        latest={
          round.status === 'guessing' && round.last && 'letter' in round.last ? round.last.letter : undefined
        }
        won={round.status === 'won'}
      />
      {clues.length > 0 && (
        <p className={styles.clues}>
          <b>{text.game.clue}</b>{' '}
          {[...new Set(clues)].map((clue) => (
            <bdi key={clue}>{clue}</bdi>
          ))}
        </p>
      )}
    </div>
  );
}
