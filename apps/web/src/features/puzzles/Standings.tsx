import { rankTries } from '@hangman/engine';
import type { ChallengeResult, ChallengeResults } from '@hangman/protocol';
import { clsx } from 'clsx';
import { useState } from 'react';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/fields.tsx';
import { Standing } from './Standing.tsx';
import styles from './Standings.module.css';

const words = text.challenge.results;

const SHOWN_AT_FIRST = 50;

/** Everyone's result, best first. What would give the phrase away stays hidden until it is asked for. */
export function Standings({ challenge }: { challenge: ChallengeResults }) {
  const [revealed, setRevealed] = useState(false);
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  const { results, phrase, clue, language } = challenge;
  const standings = rankTries(results);
  const count = (wanted: ChallengeResult['status']) =>
    standings.filter(({ status, again }) => status === wanted && !again).length;
  return (
    <>
      <p className="soft">
        {results.length === 0
          ? words.nobody
          : words.tally(count('won'), count('won') + count('lost'), count('guessing'))}
      </p>
      {results.length > 0 && (
        <ol className="bare-list">
          {standings.slice(0, most).map((result) => (
            <Standing key={result.number} result={result} challenge={challenge} revealed={revealed} />
          ))}
        </ol>
      )}
      {results.length > most && <Button onClick={() => setMost(most + SHOWN_AT_FIRST)}>{words.more}</Button>}
      <div className={clsx('stack tight', styles.secret)}>
        <Switch label={words.reveal} value={revealed} onChange={setRevealed} />
        {revealed && (
          <p className={clsx('hand', styles.phrase)} lang={language} translate="no">
            <bdi>{phrase}</bdi>
          </p>
        )}
        {revealed && clue && (
          <p className="soft">
            <b>{text.game.clue}</b> <bdi lang={language}>{clue}</bdi>
          </p>
        )}
      </div>
    </>
  );
}
