import { historyState } from './storage.ts';
import { createStore } from './store.ts';

export const basePath = new URL(document.baseURI).pathname;

const currentPath = () => location.pathname.slice(basePath.length).replace(/\/+$/, '');

/** The address below the base path, with no slash at either end: `r/BCDFG/watch`. */
export const path = createStore(currentPath());

let moved = false;

/** Whether this page was reached from another page of the app. */
export const hasMoved = () => moved;

function arrive() {
  moved = true;
  path.set(currentPath());
}

addEventListener('popstate', arrive);

export function navigate(to: string, { replace = false } = {}) {
  history[replace ? 'replaceState' : 'pushState'](historyState(), '', basePath + to);
  if (!replace) scrollTo(0, 0);
  arrive();
}

export type Params = Partial<Record<string, string>>;

/** Matches a pattern such as `r/:code/review/:number?`. */
export function match(pattern: string, address: string): Params | undefined {
  const source = pattern.replace(/\/:(\w+)(\??)/g, '(?:/(?<$1>[^/]+))$2');
  const found = new RegExp(`^${source}$`).exec(address);
  return found ? { ...found.groups } : undefined;
}
