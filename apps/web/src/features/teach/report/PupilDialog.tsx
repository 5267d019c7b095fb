import type { Report, ReportPlayer } from '@hangman/protocol';
import { clsx } from 'clsx';
import { announce } from '../../../lib/announce.ts';
import { api } from '../../../lib/api.ts';
import { useTask } from '../../../lib/requests.ts';
import { writtenIn } from '../../../lib/written-in.ts';
import { classes } from '../../../locales/classes.ts';
import { teaching } from '../../../locales/teach.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Notice, Refused } from '../../../ui/Notice.tsx';
import { Flags } from './Flags.tsx';
import { GuestMatch } from './GuestMatch.tsx';
import { Mark, SpellingMark, WrongGuesses } from './Mark.tsx';
import styles from './PupilDialog.module.css';
import { boardsOf, isGuest, type ReportSource, spellingsOf } from './report.ts';

const words = teaching.report;

interface PupilDialogProps {
  player: ReportPlayer;
  report: Report;
  source: ReportSource;
  onChanged(): void;
  onClose(): void;
}

/** One pupil's words in the order played, with their wrong guesses. */
export function PupilDialog({ player, report, source, onChanged, onClose }: PupilDialogProps) {
  const { id, name, results, attempt, startedAt, finishedAt } = player;
  const { kind, language, spelling } = report;
  const task = useTask();
  async function remove() {
    await api('DELETE :of/:id/report/players/:player', { ...source, player: id });
    announce(words.removed(name));
    onChanged();
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <div>
        <p>
          <b>{(spelling ? spellingsOf : boardsOf)(player).said}</b>{' '}
          <Flags player={player} guest={isGuest(report, player)} />
        </p>
        {kind === 'homework' && (
          <p className="soft small">
            {words.started(startedAt)} {finishedAt && words.finished(finishedAt)}
          </p>
        )}
      </div>
      {report.class && kind === 'lesson' && (
        <GuestMatch
          {...{ report, player, source }}
          onMatched={() => {
            onChanged();
            onClose();
          }}
        />
      )}
      {attempt > 1 && <Notice>{words.startHelp}</Notice>}
      {spelling && (
        <p className={clsx('soft small', styles.columns)} aria-hidden="true">
          <span />
          <span>{classes.spelling.spelled}</span>
          <span>{words.score}</span>
        </p>
      )}
      <ol className={clsx('bare-list', styles.results)}>
        {results.map((result, place) => (
          <li key={place}>
            <bdi className={styles.word} {...writtenIn(language)}>
              {result.phrase}
            </bdi>
            <div>{spelling && <SpellingMark spelling={result.spelling} language={language} />}</div>
            <div>
              <Mark result={result} />
              <WrongGuesses result={result} />
            </div>
          </li>
        ))}
      </ol>
      <Refused problem={task.problem} />
      <ConfirmButton
        size="small"
        icon="bin"
        ask={words.removeAsk(name)}
        help={words.removeHelp}
        yes={words.removeYes}
        busy={task.busy}
        onConfirm={() => task.run(remove)}
      >
        {words.removePupil}
      </ConfirmButton>
    </Dialog>
  );
}
