import { accepted, forget, forgotten, keep, ownChallenges } from '../../lib/puzzle-memory.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Link } from '../../ui/Button.tsx';
import { DropButton } from '../../ui/ConfirmButton.tsx';
import styles from './ChallengeList.module.css';

const words = text.challenge;

/** The challenges that this browser set and those that it played, newest first. */
export function ChallengeList() {
  const set = useStore(ownChallenges).map(({ id, at, letters, clue }) => ({
    id,
    at,
    name: words.set(letters),
    detail: clue,
    help: words.forgetOwn,
    drop() {
      // Any try at it here was a guest's.
      forget(accepted, id);
      forget(ownChallenges, id);
    },
  }));
  const played = useStore(accepted).map(({ id, at, by, score }) => ({
    id,
    at,
    name: words.from(by),
    detail: score ? text.sharing.outcome(score) : words.unfinished,
    help: words.forgetPlayed,
    drop() {
      keep(forgotten, { id });
      forget(accepted, id);
    },
  }));
  const all = [...set, ...played.filter(({ id }) => !set.some((own) => own.id === id))];
  if (all.length === 0) return null;
  return (
    <section className="card stack tight">
      <h2>{words.yours}</h2>
      <ul className="bare-list">
        {all
          .sort((a, b) => b.at - a.at)
          .map(({ id, at, name, detail, help, drop }) => (
            <li key={id} className={styles.row}>
              <Link className={styles.link} to={`c/${id}`}>
                <b>{name}</b>{' '}
                <span className="soft small">{[words.when(at), detail].filter(Boolean).join(' · ')}</span>
              </Link>
              <DropButton
                label={words.forget(name)}
                ask={words.forgetAsk}
                help={help}
                yes={words.forgetYes}
                onConfirm={drop}
              />
            </li>
          ))}
      </ul>
    </section>
  );
}
