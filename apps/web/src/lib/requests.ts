import { createStore } from '@hangman/client';
import type { Problem } from '@hangman/engine';
import { useCallback, useEffect, useRef, useState } from 'react';
import { api, problemOf, serverInfo } from './api.ts';
import { useStore } from './store.ts';

interface Loaded<T> {
  route?: string;
  value?: T;
  problem?: Problem;
}

/** Reads `api/ROUTE`. Until it answers there is neither a value nor a problem. */
export function useApi<T>(route: string | undefined, key?: string) {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const latest = useRef(0);
  const reload = useCallback(() => {
    const request = ++latest.current;
    if (route === undefined) return;
    const settle = (result: Loaded<T>) => request === latest.current && setLoaded({ route, ...result });
    api<T>(route, { key }).then(
      (value) => settle({ value }),
      (error) => settle({ problem: problemOf(error) }),
    );
  }, [route, key]);
  useEffect(reload, [reload]);
  const { value, problem }: Loaded<T> = loaded.route === route ? loaded : {};
  return { value, problem, reload };
}

/** Runs one piece of work at a time, and keeps its refusal to show. */
export function useTask() {
  const [state, setState] = useState<{ busy: boolean; problem?: Problem }>({ busy: false });
  const running = useRef(false);
  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, problem: problemOf(error) });
    }
    running.current = false;
  }
  return { ...state, run };
}

const invitationBase = createStore(document.baseURI);

/** Asks ahead of need, so that an invitation never shows an address that is about to be replaced. */
export function prepareInvitations() {
  // Without an answer the page's own address is the best there is.
  serverInfo().then(
    (info) => invitationBase.set(info.invitationBase ?? document.baseURI),
    () => {},
  );
}

/** The full address of a page, in the form that works on someone else's device. */
export function useInvitation(page: string): string {
  useEffect(prepareInvitations, []);
  return useStore(invitationBase) + page;
}
