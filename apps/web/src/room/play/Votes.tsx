import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { useRoom } from '../context.ts';

const words = text.guessing;

/** Votes for a hint or a whole phrase, which have no key to show on. A suspect can join one. */
export function OtherVotes() {
  const { view, can, session } = useRoom();
  const votes = (view.round.votes ?? []).flatMap(({ attempt, voters }) => {
    if (attempt.kind === 'letter') return [];
    const solves = attempt.kind === 'solve';
    const action = solves
      ? ({ type: 'solve', phrase: attempt.phrase } as const)
      : ({ type: 'hint' } as const);
    return [{ action, voters, label: solves ? words.voteForPhrase(attempt.phrase) : words.voteForHint }];
  });
  if (votes.length === 0) return null;
  return (
    <ul className="bare-list row centred other-votes" aria-label={words.otherVotes}>
      {votes.map(({ action, voters, label }) => {
        const chosen = voters.some((id) => id === view.you.id);
        const caption = `${label} · ${words.votes(voters.length)}`;
        return (
          <li key={label}>
            {can(action.type) ? (
              <Button
                size="small"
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
