import { clsx } from 'clsx';
import { text } from '../../../locales/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { useRoom } from '../context.ts';
import styles from './Votes.module.css';

const words = text.guessing;

/**
 * Votes for a hint or a whole phrase, which have no key to show on. A suspect can join the call for a hint. A
 * phrase is shown only to its own voters: the others see that the leading one has so many votes.
 */
export function OtherVotes() {
  const { view, can, session } = useRoom();
  const votes = (view.round.votes ?? [])
    .map(({ attempt, voters }) => ({
      attempt,
      count: voters.length,
      own: voters.some((id) => id === view.you.id),
    }))
    .sort((a, b) => Number(b.own) - Number(a.own) || b.count - a.count);
  const hint = votes.find(({ attempt }) => attempt.kind === 'hint');
  const solve = votes.find(({ attempt }) => attempt.kind === 'solve');
  const ownPhrase = solve?.own && solve.attempt.kind === 'solve' && words.voteForPhrase(solve.attempt.phrase);
  const hintCaption = hint && `${words.voteForHint} · ${words.votes(hint.count)}`;
  return (
    <ul className={clsx('bare-list row centred', styles.votes)} aria-label={words.otherVotes}>
      {solve && (
        <li>
          <span>
            <bdi>{ownPhrase || words.votesForPhrases}</bdi> · {words.votes(solve.count)}
          </span>
        </li>
      )}
      {hint && (
        <li className={styles.hint}>
          {can('hint') ? (
            <Button
              size="small"
              className={styles.button}
              kind={hint.own ? 'primary' : 'plain'}
              icon={hint.own ? 'check' : undefined}
              aria-pressed={hint.own}
              onClick={() => session.act({ type: 'hint' })}
            >
              {hintCaption}
            </Button>
          ) : (
            <span>{hintCaption}</span>
          )}
        </li>
      )}
    </ul>
  );
}
