import { clsx } from 'clsx';
import { text } from '../../../locales/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { useRoom } from '../context.ts';
import styles from './Votes.module.css';

const words = text.guessing;

/** One row holds no more, and a class can think of forty. */
const MOST_SHOWN = 2;

/** Votes for a hint or a whole phrase, which have no key to show on. A suspect can join one. */
export function OtherVotes() {
  const { view, can, session } = useRoom();
  const votes = (view.round.votes ?? []).flatMap(({ attempt, voters }) => {
    if (attempt.kind === 'letter') return [];
    const solves = attempt.kind === 'solve';
    const action = solves
      ? ({ type: 'solve', phrase: attempt.phrase } as const)
      : ({ type: 'hint' } as const);
    const chosen = voters.some((id) => id === view.you.id);
    return [
      { action, voters, chosen, label: solves ? words.voteForPhrase(attempt.phrase) : words.voteForHint },
    ];
  });
  const leading = votes
    .toSorted((a, b) => Number(b.chosen) - Number(a.chosen) || b.voters.length - a.voters.length)
    .slice(0, MOST_SHOWN);
  return (
    <ul className={clsx('bare-list row centred', styles.votes)} aria-label={words.otherVotes}>
      {votes
        .filter((vote) => leading.includes(vote))
        .map(({ action, voters, chosen, label }) => {
          const caption = (
            <>
              <bdi>{label}</bdi> · {words.votes(voters.length)}
            </>
          );
          return (
            <li key={label} className={clsx(action.type === 'hint' && styles.hint)}>
              {can(action.type) ? (
                <Button
                  size="small"
                  className={styles.button}
                  kind={chosen ? 'primary' : 'plain'}
                  icon={chosen ? 'check' : undefined}
                  aria-pressed={chosen}
                  onClick={() => session.act(action)}
                >
                  {caption}
                </Button>
              ) : (
                <span>{caption}</span>
              )}
            </li>
          );
        })}
    </ul>
  );
}
