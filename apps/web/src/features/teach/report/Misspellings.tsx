import type { Report } from '@hangman/protocol';
import { writtenIn } from '../../../lib/written-in.ts';
import { classes } from '../../../locales/classes.ts';
import { WordList } from '../WordList.tsx';

const words = classes.spelling;

/** How each word was most often got wrong. */
export function Misspellings({ report: { words: all, language } }: { report: Report }) {
  const misspelled = all.filter(({ misspellings }) => misspellings?.length);
  if (misspelled.length === 0) return null;
  return (
    <section className="card stack tight">
      <h2>{words.commonest}</h2>
      <WordList words={misspelled} language={language}>
        {({ misspellings }) =>
          misspellings?.map(({ typed, count }, place) => (
            <span key={typed}>
              {place > 0 && ' · '}
              <bdi {...writtenIn(language)}>{typed}</bdi> {words.times(count)}
            </span>
          ))
        }
      </WordList>
    </section>
  );
}
