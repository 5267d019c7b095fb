import { historyState } from './storage.ts';

/** What follows the `#` of the address. A secret goes there, since no browser sends it to a server. */
export const fragment = {
  get: () => location.hash.slice(1),
  subscribe(listener: () => void) {
    addEventListener('hashchange', listener);
    return () => removeEventListener('hashchange', listener);
  },
};

/** The address bar may be on a projector, or be copied as a link to pass on. */
export function dropFragment() {
  if (location.hash) history.replaceState(historyState(), '', location.pathname + location.search);
}
