import { dateOf } from '../../lib/calendar.ts';
import { dailyId, dailyLanguage } from '../../lib/daily-language.ts';
import { accepted, dailies, ownChallenges } from '../../lib/puzzle-memory.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/first.ts';
import { Shortcut } from './Shortcut.tsx';

const words = text.home.puzzles;

/** The way back to the daily puzzle and to challenges, for someone who has played either. */
export function Puzzles() {
  const attempts = useStore(dailies);
  const challenges = new Set([...useStore(ownChallenges), ...useStore(accepted)].map(({ id }) => id)).size;
  if (attempts.length + challenges === 0) return null;
  const today = attempts.find(({ id }) => id === dailyId(dateOf(new Date()), dailyLanguage()));
  const unscored = today ? words.unfinished : words.waiting;
  return (
    <section className="card stack tight">
      <h2>{words.title}</h2>
      <ul className="bare-list">
        <Shortcut
          to="daily"
          name={words.daily}
          detail={today?.score ? words.outcome(today.score) : unscored}
        />
        {challenges > 0 && (
          <Shortcut to="challenge" name={words.challenges} detail={words.count(challenges)} />
        )}
      </ul>
    </section>
  );
}
