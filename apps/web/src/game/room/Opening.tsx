import type { Problem } from '@hangman/engine';
import { reasonFor } from '../../lib/refusal.ts';
import { text } from '../../locales/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Loading } from '../../ui/Notice.tsx';
import { DeadEnd, Shell } from '../../ui/Page.tsx';

interface OpeningProps {
  title: string;
  /** The heading, if it does not open. */
  failure: string;
  problem?: Problem;
  reload(): void;
}

/** A page that waits for the server, and explains if that comes to nothing. */
export function Opening({ title, failure, problem, reload }: OpeningProps) {
  if (!problem) {
    return (
      <Shell title={title}>
        <h1 className="visually-hidden">{title}</h1>
        <Loading />
      </Shell>
    );
  }
  return (
    <DeadEnd title={failure} lead={<span role="alert">{reasonFor(problem)}</span>}>
      {!problem.code.startsWith('unknown_') && (
        <Button kind="primary" onClick={reload}>
          {text.common.retry}
        </Button>
      )}
    </DeadEnd>
  );
}
