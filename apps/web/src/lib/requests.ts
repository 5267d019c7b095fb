import { createStore } from '@hangman/client';
import type { Problem } from '@hangman/engine';
import { useEffect, useRef, useState } from 'react';
import { problemOf, serverInfo } from './api.ts';
import { useStore } from './store.ts';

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
