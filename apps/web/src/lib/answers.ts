import type { Problem } from '@hangman/engine';
import type { AnswerOf, RequestOf, Route } from '@hangman/protocol';
import { useCallback, useEffect, useEffectEvent, useId, useState } from 'react';
import useSWR, { unstable_serialize as serialize, useSWRConfig } from 'swr';
import { api, problemOf } from './api.ts';
import { isGone } from './refusal.ts';

// The first screen must not import this file: it would wait for SWR.

interface Options<T> {
  /** Asks again this often while the page can be seen, and on coming back. A failure leaves the last value. */
  every?: number;
  /** The last answer stays up while a new question's is on its way. */
  keep?: boolean;
  /** A new question waits this long, and for the answer to the last, so those overtaken are never sent. */
  pause?: number;
  /** Hears each value that is not out of date. */
  onValue?(value: T, before: T | undefined): void;
}

/** A failure is an answer too: SWR would stop polling on an error, and let a late one overwrite a newer value. */
interface Answer<Q, T> {
  /** The question that it answers. */
  to?: Q;
  value?: T;
  problem?: Problem;
}

/** The answer to a question, compared by content. There is none until it comes, or with no question. */
export function useAnswer<Q, T>(
  question: Q | undefined,
  ask: (question: Q, held: T | undefined) => Promise<T>,
  { every = 0, keep, pause, onValue }: Options<T> = {},
) {
  const [settled, setSettled] = useState<Q>();
  const asked = pause === undefined || question === undefined ? question : settled;
  // Nothing is shared between screens: what an earlier one was told may since have been played or edited.
  const screen = useId();
  const [key, wanted] = [serialize([screen, asked]), serialize([screen, question])];
  const { cache } = useSWRConfig();
  useEffect(() => () => cache.delete(key), [cache, key]);

  const held = (): T | undefined => cache.get(key)?.data?.value;
  async function answer(): Promise<Answer<Q, T>> {
    if (asked === undefined) return {};
    try {
      return { to: asked, value: await ask(asked, held()) };
    } catch (error) {
      const problem = problemOf(error);
      return { to: asked, problem, value: every && !isGone(problem) ? held() : undefined };
    }
  }
  const { data, isValidating, mutate } = useSWR(key, answer, {
    compare: Object.is,
    dedupingInterval: 0,
    keepPreviousData: keep,
    refreshInterval: useCallback(
      (last?: Answer<Q, T>) => (last?.problem && isGone(last.problem) ? 0 : every),
      [every],
    ),
    refreshWhenOffline: true,
    revalidateOnFocus: every > 0,
    revalidateOnReconnect: every > 0,
    focusThrottleInterval: 0,
    onSuccess({ value, problem }) {
      if (value !== undefined && !problem && key === wanted) onValue?.(value, held());
    },
  });

  const settle = useEffectEvent(() => setSettled(question));
  if (question === undefined && settled !== undefined) setSettled(undefined);
  useEffect(() => {
    if (key === wanted || isValidating) return;
    const timer = setTimeout(settle, pause);
    return () => clearTimeout(timer);
  }, [key, wanted, isValidating, pause]);

  const { to, value, problem }: Answer<Q, T> = (question !== undefined && data) || {};
  const busy = question !== undefined && (isValidating || key !== wanted);
  return { to, value, problem, busy, reload: () => void mutate() };
}

/** A route's answer. With no request, nothing is asked. */
export function useApi<R extends Route>(
  route: R,
  request: RequestOf<R> | undefined,
  options?: Options<AnswerOf<R>>,
) {
  return useAnswer(request, (asked, held) => api(route, asked, { held }), options);
}
