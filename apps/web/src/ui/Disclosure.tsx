import { clsx } from 'clsx';
import { type ReactNode, Suspense, useState } from 'react';
import styles from './Disclosure.module.css';
import { Loading } from './Notice.tsx';

/** Its content is drawn, and so loaded, only once it is opened. */
export function Disclosure({ label, children }: { label: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.disclosure} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {open && (
        <div className={clsx('stack', styles.content)}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </div>
      )}
    </details>
  );
}
