import type { Problem } from '@hangman/engine';
import type { ClassOverview } from '@hangman/protocol';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../../lib/answers.ts';
import { navigate } from '../../../lib/router.ts';
import { type Keyed, savedClasses } from '../../../lib/saved-reports.ts';
import { classes } from '../../../locales/classes.ts';
import { Locked, Unopened } from '../Sheet.tsx';

const REFRESH_MS = 30_000;

export interface Opened {
  keyed: Keyed;
  overview: ClassOverview;
  stale?: Problem;
  reload(): void;
  /** Takes it off the teacher's page, and goes there. */
  drop(): void;
}

/** Draws a page of a class, once its key has opened it. */
export function OpenClass({ id, children }: { id: string; children(opened: Opened): ReactNode }) {
  const [key] = useState(savedClasses.find(id)?.key);
  const { value, problem, reload } = useApi('GET classes/:id', key ? { id, key } : undefined, {
    every: REFRESH_MS,
    onValue({ name }) {
      const saved = savedClasses.find(id);
      if (saved) savedClasses.keep({ ...saved, name });
    },
  });
  function drop() {
    navigate('teach', { replace: true });
    savedClasses.drop(id);
  }
  if (!key) return <Locked title={classes.roll.locked} />;
  if (!value) return <Unopened problem={problem} missing={classes.roll.missing} onDrop={drop} />;
  return children({ keyed: { id, key }, overview: value, stale: problem, reload, drop });
}
