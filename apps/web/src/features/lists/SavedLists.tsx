import { clsx } from 'clsx';
import { savedLists } from '../../lib/saved-lists.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/index.ts';
import { Link, LinkButton } from '../../ui/Button.tsx';
import { languageName } from './choices.ts';
import styles from './SavedLists.module.css';

const words = text.lists;

export function SavedLists() {
  const saved = useStore(savedLists);
  if (saved.length === 0) return null;
  return (
    <section className="stack tight">
      <h2>{words.saved}</h2>
      <p className="soft small">{words.savedHelp}</p>
      <ul className={clsx('bare-list', styles.lists)}>
        {saved.map(({ id, name, size, language }) => (
          <li key={id}>
            <Link className={styles.link} to={`lists/${id}`}>
              <bdi>{name}</bdi>{' '}
              <span className="soft small">
                {text.reading.entries(size)} · {languageName(language)}
              </span>
            </Link>
            <LinkButton to={`l/${id}`} size="small" aria-label={words.play(name)}>
              {words.playShort}
            </LinkButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
