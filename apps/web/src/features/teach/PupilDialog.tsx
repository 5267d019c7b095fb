import type { ReportPlayer } from '@hangman/protocol';
import { clsx } from 'clsx';
import { announce } from '../../lib/announce.ts';
import { api } from '../../lib/api.ts';
import { useTask } from '../../lib/requests.ts';
import { writtenIn } from '../../lib/written-in.ts';
import { teaching } from '../../locales/teach.ts';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice, Refused } from '../../ui/Notice.tsx';
import { Flags } from './Flags.tsx';
import { Mark, WrongGuesses } from './Mark.tsx';
import styles from './PupilDialog.module.css';
import { type ReportSource, solvedBy } from './report.ts';

const words = teaching.report;

interface PupilDialogProps {
  player: ReportPlayer;
  language: string;
  source: ReportSource;
  /** Says when they started and finished. */
  timed: boolean;
  onRemoved(): void;
  onClose(): void;
}

/** One pupil's words in the order played, with their wrong guesses. */
export function PupilDialog({ player, language, source, timed, onRemoved, onClose }: PupilDialogProps) {
  const { id, name, results, attempt, startedAt, finishedAt } = player;
  const task = useTask();
  async function remove() {
    await api('DELETE :of/:id/report/players/:player', { ...source, player: id });
    announce(words.removed(name));
    onRemoved();
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <div>
        <p>
          <b>{words.solvedOf(solvedBy(player), results.length)}</b> <Flags player={player} />
        </p>
        {timed && (
          <p className="soft small">
            {words.started(startedAt)} {finishedAt && words.finished(finishedAt)}
          </p>
        )}
      </div>
      {attempt > 1 && <Notice>{words.startHelp}</Notice>}
      <ol className={clsx('bare-list', styles.results)}>
        {results.map((result, place) => (
          <li key={place}>
            <Mark result={result} />
            <bdi {...writtenIn(language)}>{result.phrase}</bdi>
            <div>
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
