import { type ReactNode, Suspense, useState } from 'react';
import { Loading } from './Notice.tsx';
import './disclosure.css';

/** Its content is drawn, and so loaded, only once it is opened. */
export function Disclosure({ label, children }: { label: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details className="disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      {open && (
        <div className="stack">
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </div>
      )}
    </details>
  );
}
