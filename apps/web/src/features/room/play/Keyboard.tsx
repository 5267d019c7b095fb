import { alphabetFor, lettersLeft } from '@hangman/engine';
import { variables } from '../../../lib/variables.ts';
import { text } from '../../../locales/index.ts';
import { useRoom } from '../context.ts';
import './keyboard.css';

const words = text.guessing;

/** Four rows on a phone and two or three on a wide screen, with more for a long alphabet. */
function columnsFor(keys: number) {
  return {
    narrow: Math.min(Math.ceil(keys / (keys > 36 ? 5 : 4)), 10),
    wide: Math.min(Math.ceil(keys / (keys > 30 ? 3 : 2)), 16),
  };
}

/** The room's letters, with what each has done. Without `onPress` it is only to look at. */
export function Keyboard({ onPress }: { onPress?(letter: string): void }) {
  const { view, pending, can } = useRoom();
  const { round, you } = view;
  const keys = [...round.keyboard].map((letter) => {
    const { voters = [] } =
      round.votes?.find(({ attempt }) => attempt.kind === 'letter' && attempt.letter === letter) ?? {};
    const states = {
      hit: round.hits.includes(letter),
      miss: round.wrong.includes(letter),
      pending: pending.some((command) => command.type === 'guess' && command.letter === letter),
      chosen: voters.some((id) => id === you.id),
    };
    const state = (['hit', 'miss', 'pending', 'chosen'] as const).find((each) => states[each]);
    return { letter, state, votes: voters.length };
  });
  const layout = {
    dir: alphabetFor(round).language.rightToLeft ? 'rtl' : 'ltr',
    translate: 'no' as const,
    style: variables(columnsFor(keys.length)),
  };
  const faceOf = (letter: string, votes: number) => (
    <>
      <span lang={round.language}>{letter}</span>
      {votes > 0 && <span className="badge">{votes}</span>}
    </>
  );
  if (!onPress) {
    const voted = keys
      .filter(({ votes }) => votes > 0)
      .map(({ letter, votes }) => `${letter}, ${words.votes(votes)}`);
    const label = [text.game.lettersLeft(lettersLeft(round)), ...voted].join('. ');
    return (
      <div className="keyboard watched" role="img" aria-label={label} {...layout}>
        {keys.map(({ letter, state = '', votes }) => (
          <span key={letter} className={`key ${state}`}>
            {faceOf(letter, votes)}
          </span>
        ))}
      </div>
    );
  }
  return (
    <fieldset
      className={can('guess') ? 'keyboard' : 'keyboard resting'}
      aria-label={words.keyboard}
      {...layout}
    >
      {keys.map(({ letter, state, votes }) => (
        <button
          key={letter}
          type="button"
          className={`key ${state ?? ''}`}
          aria-label={[letter, state && words.key[state], votes > 0 && words.votes(votes)]
            .filter(Boolean)
            .join(', ')}
          aria-disabled={state === 'hit' || state === 'miss' || !can('guess') || undefined}
          onClick={({ detail: clicks }) => (clicks > 1 && state) || onPress(letter)}
        >
          {faceOf(letter, votes)}
        </button>
      ))}
    </fieldset>
  );
}
