// Reads and writes that outlast blocked, full and damaged storage.

export type Area = 'localStorage' | 'sessionStorage';

// What storage would not take is kept in the tab's history entry, which also survives a refresh.
const kept = new Map<string, string>(history.state?.kept);

/** The state of the current history entry, with what is kept brought up to date. */
export function historyState() {
  return { ...history.state, kept: [...kept] };
}

addEventListener('popstate', () => history.replaceState(historyState(), ''));

export function readText(area: Area, key: string): string | null {
  try {
    return kept.get(key) ?? window[area].getItem(key);
  } catch {
    return null;
  }
}

export function writeText(area: Area, key: string, value: string) {
  try {
    window[area].setItem(key, value);
    if (!kept.delete(key)) return;
  } catch {
    kept.set(key, value);
  }
  try {
    history.replaceState(historyState(), '');
  } catch {
    // Safari limits how often this may be called. The next write catches up.
  }
}

const kindOf = (value: unknown) => Object.prototype.toString.call(value);

/** The fallback stands in for anything of another kind than its own, key by key. A list loses its nulls. */
function repaired(value: unknown, fallback: unknown): unknown {
  if (fallback == null) return value ?? fallback;
  if (kindOf(value) !== kindOf(fallback)) return fallback;
  if (Array.isArray(value)) return value.filter((item) => item !== null);
  if (typeof value !== 'object') return value;
  const saved = value as Record<string, unknown>;
  const known = Object.entries(fallback).map(([key, usual]) => [key, repaired(saved[key], usual)]);
  return { ...saved, ...Object.fromEntries(known) };
}

export function parse<T>(saved: string | null, fallback: T): T {
  try {
    return repaired(JSON.parse(saved ?? ''), fallback) as T;
  } catch {
    return fallback;
  }
}
