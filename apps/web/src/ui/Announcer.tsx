import { useEffect, useState } from 'react';
import { announcements, repeatUnheard } from '../lib/announce.ts';
import { useStore } from '../lib/store.ts';

/** The live region. A dialog has its own, since the page behind it is inert and so silent. */
export function Announcer() {
  const all = useStore(announcements);
  const [before] = useState(all.at(-1)?.id ?? 0);
  // What was said as a dialog closed would go with it.
  useEffect(() => () => repeatUnheard(before), [before]);
  return (
    <div className="visually-hidden" aria-live="polite" aria-relevant="additions">
      {all
        .filter(({ id }) => id > before)
        .map(({ id, message }) => (
          <p key={id}>{message}</p>
        ))}
    </div>
  );
}
