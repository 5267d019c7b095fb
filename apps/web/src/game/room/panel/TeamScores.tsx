import type { View } from '@hangman/engine';
import { clsx } from 'clsx';
import { number } from '../../../locales/grammar.ts';
import { racing } from '../../../locales/race.ts';
import { Icon } from '../../../ui/Icon.tsx';
import styles from './TeamScores.module.css';

const words = racing.teams;

/** The teams and their averages, the best first. */
export function TeamScores({ view: { teams }, className }: { view: View; className?: string }) {
  if (!teams) return null;
  return (
    <ol
      className={clsx('bare-list', styles.teams, className)}
      aria-label={words.averages}
      title={words.averages}
    >
      {teams
        .toSorted((a, b) => a.place - b.place)
        .map(({ team, points, place }) => {
          const leads = place === 1 && points > 0;
          return (
            <li key={team} className={clsx(leads && styles.leading)}>
              {leads && <Icon name="cup" />}
              {words.name(team)} <b className="hand">{number(points)}</b>
            </li>
          );
        })}
    </ol>
  );
}
