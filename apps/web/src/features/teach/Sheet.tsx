import type { Problem } from '@hangman/engine';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { isGone, reasonFor } from '../../lib/refusal.ts';
import { text } from '../../locales/index.ts';
import { teaching } from '../../locales/teach.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Loading, Refused } from '../../ui/Notice.tsx';
import { DeadEnd, Lead, Shell } from '../../ui/Page.tsx';
import styles from './Sheet.module.css';

const words = teaching.report;

interface SheetProps {
  title: string;
  lead?: string;
  /** The page above this one, if that is not the teacher's page. */
  back?: { to: string; name: string };
  /** Buttons beside the heading. */
  tools: ReactNode;
  /** Why the page could not be brought up to date. */
  stale?: Problem;
  /** Paper has no heading. */
  bare?: boolean;
  children: ReactNode;
}

/** A page below the teacher's, which can be printed. */
export function Sheet({ title, lead, back, tools, stale, bare, children }: SheetProps) {
  return (
    <Shell title={title} layout="wide" mainClassName={styles.page}>
      <div className={clsx(styles.head, bare && styles.screenOnly)}>
        <div className="stack tight">
          <ScreenRow className={styles.back}>
            <LinkButton to={back?.to ?? 'teach'} kind="quiet" size="small" icon="back">
              <bdi>{back?.name ?? teaching.page.back}</bdi>
            </LinkButton>
          </ScreenRow>
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {lead && <Lead>{lead}</Lead>}
        </div>
        <ScreenRow>{tools}</ScreenRow>
      </div>
      <Refused problem={stale && { code: 'stale', message: `${words.stale} ${reasonFor(stale)}` }} />
      {children}
    </Shell>
  );
}

/** A row of controls, which paper leaves out. */
export function ScreenRow({ className, children }: { className?: string; children: ReactNode }) {
  return <div className={clsx('row', styles.screenOnly, className)}>{children}</div>;
}

export function PrintButton({ primary }: { primary?: boolean }) {
  return (
    <Button {...(primary ? { kind: 'primary' } : { size: 'small' })} icon="file" onClick={() => print()}>
      {words.print}
    </Button>
  );
}

/** Stands where results will be. */
export function Waiting({ children }: { children: string }) {
  return <p className={clsx('soft', styles.waiting)}>{children}</p>;
}

/** For a browser that has no key to what its address names. */
export function Locked({ title = words.locked }) {
  return (
    <DeadEnd title={title} lead={words.lockedHelp}>
      <LinkButton to="teach" kind="primary">
        {teaching.page.back}
      </LinkButton>
    </DeadEnd>
  );
}

interface UnopenedProps {
  problem: Problem | undefined;
  /** The heading if it is gone for good. */
  missing: string;
  /** Takes it off the teacher's page. */
  onDrop(): void;
}

/** A sheet that is on its way, or will not come. */
export function Unopened({ problem, missing, onDrop }: UnopenedProps) {
  if (!problem) {
    return (
      <Shell>
        <Loading />
      </Shell>
    );
  }
  if (!isGone(problem)) return <DeadEnd title={text.common.brokenPage} lead={reasonFor(problem)} />;
  return (
    <DeadEnd title={missing} lead={words.missingHelp}>
      <Button kind="primary" onClick={onDrop}>
        {words.drop}
      </Button>
    </DeadEnd>
  );
}
