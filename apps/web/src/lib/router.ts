import { createStore } from '@hangman/client';
import { dialogDepth, leaveDialogs } from './back.ts';
import { historyState } from './storage.ts';

export const basePath = new URL(document.baseURI).pathname;

const currentPath = () => location.pathname.slice(basePath.length).replace(/\/+$/, '');

/** The address below the base path, with no slash at either end: `r/BCDFG/watch`. */
export const path = createStore(currentPath());

const linked = new URLSearchParams(location.search).get('lang');

/** The language of a link stays in the address, so that it outlasts a refresh but not the visit. */
function urlOf(to: string): URL {
  const url = new URL(basePath + to, location.href);
  if (linked) url.searchParams.set('lang', linked);
  return url;
}

let moved = false;
let address = currentPath();

/** Whether this page was reached from another page of the app. */
export const hasMoved = () => moved;

function arrive() {
  moved = true;
  address = currentPath();
  path.set(address);
}

addEventListener('popstate', () => currentPath() === address || arrive());

export function navigate(to: string, { replace = false } = {}) {
  // A new page takes over a dialog's entry: Chromium's Back skips an entry that a script went back to and left.
  leaveDialogs(replace ? 0 : 1, () => {
    const write = replace || dialogDepth() > 0 ? 'replaceState' : 'pushState';
    history[write]({ ...historyState(), dialogs: 0 }, '', urlOf(to));
    if (!replace) scrollTo(0, 0);
    arrive();
  });
}

/** Changes the address without drawing the page anew. */
export function readdress(to: string) {
  history.replaceState(historyState(), '', urlOf(to));
  address = currentPath();
}

export type Params = Partial<Record<string, string>>;

/** Matches a pattern such as `r/:code/review/:number?`. */
export function match(pattern: string, address: string): Params | undefined {
  const source = pattern.replace(/\/:(\w+)(\??)/g, '(?:/(?<$1>[^/]+))$2');
  const found = new RegExp(`^${source}$`).exec(address);
  return found ? { ...found.groups } : undefined;
}
