import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Desk, deskSchema, KEYRING } from '@hangman/protocol';
import { Router } from 'express';
import { summaryOf } from '../lists/lists.ts';
import type { ListStore } from '../lists/store.ts';
import { jsonBodyUpTo } from '../platform/http/requests.ts';
import type { RateLimiter } from '../platform/rate-limiter.ts';
import { hashOf } from '../platform/secrets.ts';
import { validate } from '../platform/validate.ts';
import type { ReportStore } from '../reports/store.ts';

interface Needs {
  listStore: ListStore;
  reportStore: ReportStore;
  limiter: RateLimiter;
}

type Held = { id: string; key: string };

/** What each key opens, if anything. One at a time, so that moves get their turn. */
async function opened<T>(held: Held[], open: (id: string, keyHash: string) => Promise<T | undefined>) {
  const found: T[] = [];
  for (const [index, { id, key }] of held.entries()) {
    const thing = await open(id, hashOf(key));
    if (thing) found.push(thing);
    if (index % 50 === 49) await nextTurn();
  }
  return found;
}

const ifKeyed = <T extends { keyHash: string }>(thing: T | undefined, keyHash: string) =>
  thing?.keyHash === keyHash ? thing : undefined;

/** All that a teacher's page holds, in one request, which counts as a use of each thing. */
export function deskRoutes({ listStore, reportStore, limiter }: Needs): Router {
  return Router().post('/', jsonBodyUpTo(KEYRING.bytes), async (request, response) => {
    const asked = validate(deskSchema, request.body);
    await limiter.spend('report', request);
    const lists = await opened(asked.lists, async (id, keyHash) =>
      ifKeyed(await listStore.list(id), keyHash),
    );
    const homework = await opened(asked.homework, async (id, keyHash) =>
      ifKeyed(await reportStore.find('homework', id), keyHash),
    );
    const lessons = await opened(asked.lessons, (code, tokenHash) => reportStore.lesson(code, tokenHash));
    await listStore.noteUse(...lists);
    await reportStore.noteUse(...homework, ...lessons);
    response.json({ lists: lists.map(summaryOf) } satisfies Desk);
  });
}
