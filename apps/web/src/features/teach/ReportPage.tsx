import type { Report } from '@hangman/protocol';
import { rowsOf } from '@hangman/protocol/report-rows';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { PrivateLinkOffer } from '../../game/keys/PrivateLink.tsx';
import { api } from '../../lib/api.ts';
import { downloadWorkbook } from '../../lib/download.ts';
import { listNameOf } from '../../lib/names.ts';
import { isGone, reasonFor } from '../../lib/refusal.ts';
import { useTask } from '../../lib/requests.ts';
import { navigate } from '../../lib/router.ts';
import { text } from '../../locales/index.ts';
import { teaching } from '../../locales/teach.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Loading, Refused } from '../../ui/Notice.tsx';
import { DeadEnd, Lead, Shell } from '../../ui/Page.tsx';
import { HardWordsButton } from './HardWords.tsx';
import styles from './ReportPage.module.css';
import { Results } from './Results.tsx';
import { type ReportSource, useReport } from './report.ts';

const words = teaching.report;

/** For a browser that has no key to the report in its address. */
export function LockedReport() {
  return (
    <DeadEnd title={words.locked} lead={words.lockedHelp}>
      <LinkButton to="teach" kind="primary">
        {teaching.page.back}
      </LinkButton>
    </DeadEnd>
  );
}

function leadOf({ kind, count = 0, due, createdAt, players, words: played }: Report): string {
  if (kind === 'lesson') return `${words.held(createdAt)} · ${words.played(players.length, played.length)}`;
  const terms = teaching.setting.terms(count, due);
  const firsts = players.filter(({ attempt }) => attempt === 1);
  const finished = new Set(players.filter((player) => player.finished).map(({ name }) => name.toLowerCase()));
  return players.length > 0 ? `${terms} · ${words.summary(firsts.length, finished.size)}` : terms;
}

interface ReportPageProps {
  source: ReportSource;
  /** Takes it off the teacher's page. */
  onDrop(): void;
  /** What only this kind of report has, under its heading. */
  children(report: Report): ReactNode;
}

export function ReportPage({ source, onDrop, children }: ReportPageProps) {
  const { report, problem, reload } = useReport(source);
  const task = useTask();
  function leave() {
    navigate('teach', { replace: true });
    onDrop();
  }
  if (problem && isGone(problem)) {
    return (
      <DeadEnd title={words.missing} lead={words.missingHelp}>
        <Button kind="primary" onClick={leave}>
          {words.drop}
        </Button>
      </DeadEnd>
    );
  }
  if (!report) {
    if (problem) return <DeadEnd title={text.common.brokenPage} lead={reasonFor(problem)} />;
    return (
      <Shell>
        <Loading />
      </Shell>
    );
  }
  const title = listNameOf({ id: report.list, name: report.title }) || words.lesson;
  const lesson = report.kind === 'lesson';
  const started = report.players.length > 0;
  const save = () => downloadWorkbook(title, rowsOf(report, words.sheet));
  return (
    <Shell title={title} layout="wide" mainClassName={styles.page}>
      <div className={styles.head}>
        <div className="stack tight">
          <div className={clsx('row', styles.back, styles.screenOnly)}>
            <LinkButton to="teach" kind="quiet" size="small" icon="back">
              {teaching.page.back}
            </LinkButton>
          </div>
          <h1 dir="auto">{title}</h1>
          <Lead>{leadOf(report)}</Lead>
        </div>
        {started && (
          <div className={clsx('row', styles.screenOnly)}>
            <HardWordsButton
              hard={report.words.filter(({ hard }) => hard)}
              title={title}
              language={report.language}
              source={source}
            />
            <Button size="small" icon="download" onClick={() => task.run(save)}>
              {words.download}
            </Button>
            <Button size="small" icon="file" onClick={() => print()}>
              {words.print}
            </Button>
          </div>
        )}
      </div>
      <Refused
        problem={
          task.problem ?? (problem && { code: 'stale', message: `${words.stale} ${reasonFor(problem)}` })
        }
      />
      <PrivateLinkOffer />
      {children(report)}
      {started ? (
        <Results {...{ report, source, reload }} />
      ) : (
        <p className={clsx('soft', styles.waiting)}>{lesson ? words.noLesson : words.noHomework}</p>
      )}
      <div className={clsx('row apart', styles.screenOnly)}>
        <p className="soft small">{report.keptUntil && words.kept(report.keptUntil)}</p>
        <ConfirmButton
          size="small"
          icon="bin"
          ask={words.deleteAsk}
          help={lesson ? words.deleteLessonHelp : words.deleteHomeworkHelp}
          yes={words.deleteYes}
          onConfirm={() => task.run(() => api('DELETE :of/:id/report', source).then(leave))}
        >
          {words.delete}
        </ConfirmButton>
      </div>
    </Shell>
  );
}
