import { DAILY_LANGUAGES } from '@hangman/engine';
import { dateOf } from '../../lib/calendar.ts';
import { dailyId, dailyLanguage } from '../../lib/daily-language.ts';
import { accepted, dailies, ownChallenges } from '../../lib/puzzle-memory.ts';
import { useStore } from '../../lib/store.ts';
import { text } from '../../locales/first.ts';
import { INTERFACES, type Interface } from '../../locales/languages.ts';
import { Shortcut } from './Shortcut.tsx';

const words = text.home.puzzles;

/** The way back to the daily puzzle and to challenges, for someone who has played either. */
export function Puzzles() {
  const attempts = useStore(dailies);
  const challenges = new Set([...useStore(ownChallenges), ...useStore(accepted)].map(({ id }) => id)).size;
  if (attempts.length + challenges === 0) return null;
  const todayIn = (code: string) => attempts.find(({ id }) => id === dailyId(dateOf(new Date()), code));
  const today = todayIn(dailyLanguage());
  const begun = DAILY_LANGUAGES.filter(
    (code) => code !== dailyLanguage() && todayIn(code) && !todayIn(code)?.score,
  );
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
        {begun.map((code) => (
          <Shortcut
            key={code}
            to={`daily/${code}`}
            name={`${words.daily} · ${INTERFACES[code as Interface].name}`}
            detail={words.unfinished}
          />
        ))}
        {challenges > 0 && (
          <Shortcut to="challenge" name={words.challenges} detail={words.count(challenges)} />
        )}
      </ul>
    </section>
  );
}
