import { clsx } from 'clsx';
import { useEffect } from 'react';
import { announce } from '../../lib/announce.ts';
import { writtenIn } from '../../lib/written-in.ts';
import { drill as words } from '../../locales/drill.ts';
import { cluesOf } from '../room/clues.ts';
import { useRoom } from '../room/context.ts';
import { Confetti } from '../room/play/Outcome.tsx';
import { SayButton } from '../room/play/SayButton.tsx';
import { Clues } from '../room/Writing.tsx';
import { sentences } from '../room/wording.ts';
import styles from './Correction.module.css';
import { differenceOf, markedIn, type Run } from './difference.ts';
import { Marked } from './Marked.tsx';
import { Sheet } from './Sheet.tsx';
import { letterByLetter } from './wording.ts';

const textOf = (runs: Run[]) => runs.map(({ text }) => text).join('');

function differenceAloud({ typed, right, near }: ReturnType<typeof differenceOf>): string {
  const [extra, missing] = [typed, right].map((runs) => near && letterByLetter(markedIn(runs).join('')));
  return sentences(
    typed.length > 0 && `${words.typed}: ${letterByLetter(textOf(typed))}.`,
    `${words.right}: ${textOf(right)}: ${letterByLetter(textOf(right))}.`,
    extra && words.extra(extra),
    missing && words.missing(missing),
  );
}

/** How a spelling went: a wrong one stands over the right one, with the difference marked. */
export function Correction() {
  const { view } = useRoom();
  const { status, spelling, phrase = '', also = [], note, language } = view.round;
  const typed = spelling?.typed ?? '';
  const right = status === 'won';
  const difference = differenceOf(typed, [phrase, ...also], language);
  const answer = textOf(difference.right);
  const others = [phrase, ...also].filter((each) => each !== answer).join(' / ');
  const verdict = words.verdicts[right ? 'right' : typed && difference.near ? 'near' : 'wrong'];
  const news = sentences(verdict, right ? answer : differenceAloud(difference));
  useEffect(() => announce(news), [news]);
  const clues = cluesOf(view);
  return (
    <Sheet data-result>
      {right && <Confetti />}
      <h2 className={clsx(styles.verdict, right && styles.right)}>{verdict}</h2>
      <dl className={styles.compared}>
        {!right && typed && (
          <>
            <dt className="soft small">{words.typed}</dt>
            <dd>
              <Marked runs={difference.typed} language={language} typed />
            </dd>
          </>
        )}
        <dt className={right ? 'visually-hidden' : 'soft small'}>{words.right}</dt>
        <dd>
          <Marked
            runs={right || !typed ? [{ at: 0, text: answer, marked: false }] : difference.right}
            language={language}
          />
        </dd>
      </dl>
      <p className={clsx('soft', styles.more)}>
        {(others || note) && (
          <bdi {...writtenIn(language)}>{[others, note && `(${note})`].filter(Boolean).join(' ')}</bdi>
        )}
        <SayButton phrase={answer} language={language} />
      </p>
      {clues.length > 0 && <Clues clues={clues} />}
    </Sheet>
  );
}
