import { type ComponentType, lazy, Suspense } from 'react';

const SOON_MS = 3000;

/** A component that play does not wait for. It is fetched soon all the same: later the server may be out of reach. */
export function lazily<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const Loaded = lazy(load);
  setTimeout(() => load().catch(() => {}), SOON_MS);
  return (props: Props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
