import type { NumberedTry } from '@hangman/engine';
import type { ChallengeResults } from '@hangman/protocol';
import { clsx } from 'clsx';
import { text } from '../../locales/index.ts';
import { Board } from '../../ui/board/Board.tsx';
import { faceOf } from '../../ui/board/face.ts';
import { Icon } from '../../ui/Icon.tsx';
import { countLetters, describeResult } from './results.ts';
import styles from './Standing.module.css';

const ICONS = { won: 'check', guessing: 'clock', lost: 'close' } as const;

export function Standing({
  result,
  challenge,
  revealed,
}: {
  result: NumberedTry;
  challenge: ChallengeResults;
  revealed: boolean;
}) {
  const { name, status, board, wrong, again } = result;
  return (
    <li className={styles.standing} data-status={status}>
      <Icon name={ICONS[status]} className={styles.icon} />
      <p className={styles.player}>
        <bdi>{name}</bdi>{' '}
        <span className="soft small">{describeResult(result, countLetters(challenge))}</span>{' '}
        {again && <span className={clsx('small', styles.repeat)}>{text.challenge.results.again}</span>}
      </p>
      {revealed && wrong.length > 0 && (
        <p
          className={clsx('hand', styles.wrong)}
          role="img"
          aria-label={text.game.wrongList(wrong)}
          translate="no"
        >
          {wrong.map((letter) => (
            <s key={letter} lang={challenge.language}>
              {faceOf(letter)}
            </s>
          ))}
        </p>
      )}
      {revealed && status !== 'won' && (
        <Board className={styles.board} board={board} language={challenge.language} />
      )}
    </li>
  );
}
