import { type Desk, deskSchema, KEYRING } from '@hangman/protocol';
import { Router } from 'express';
import type { ClassStore } from '../classes/store.ts';
import { summaryOf } from '../lists/lists.ts';
import type { ListStore } from '../lists/store.ts';
import { jsonBodyUpTo } from '../platform/http/requests.ts';
import { inLots } from '../platform/in-lots.ts';
import type { RateLimiter } from '../platform/rate-limiter.ts';
import { hashOf } from '../platform/secrets.ts';
import { validate } from '../platform/validate.ts';
import { workOf } from '../reports/report.ts';
import type { ReportStore } from '../reports/store.ts';
import type { StoredReport } from '../reports/stored.ts';

interface Needs {
  listStore: ListStore;
  reportStore: ReportStore;
  classStore: ClassStore;
  limiter: RateLimiter;
}

type Held = { id: string; key: string };

const opened = <T>(held: Held[], open: (id: string, keyHash: string) => Promise<T | undefined>) =>
  inLots(held, ({ id, key }) => open(id, hashOf(key)));

const ifKeyed = <T extends { keyHash: string }>(thing: T | undefined, keyHash: string) =>
  thing?.keyHash === keyHash ? thing : undefined;

/** All that a teacher's page holds, in one request, which counts as a use of each thing. */
export function deskRoutes({ listStore, reportStore, classStore, limiter }: Needs): Router {
  return Router().post('/', jsonBodyUpTo(KEYRING.bytes), async (request, response) => {
    const asked = validate(deskSchema, request.body);
    await limiter.spend('report', request);
    const lists = await opened(asked.lists, async (id, keyHash) =>
      ifKeyed(await listStore.list(id), keyHash),
    );
    const homework = await opened(asked.homework, async (id, keyHash) =>
      ifKeyed(await reportStore.find<StoredReport>('homework', id), keyHash),
    );
    const lessons = await opened(asked.lessons, (code, tokenHash) => reportStore.lesson(code, tokenHash));
    const classes = await opened(asked.classes, async (id, keyHash) =>
      ifKeyed(await classStore.find(id), keyHash),
    );
    await listStore.noteUse(...lists);
    await reportStore.noteUse(...homework, ...lessons);
    await classStore.noteUse(...classes);
    // A class's work is listed whichever computer set it.
    const ofClasses = (await inLots(classes, ({ id }) => reportStore.ofClass(id))).flat();
    const reports = new Map([...homework, ...lessons, ...ofClasses].map((report) => [report.id, report]));
    response.json({
      lists: lists.map(summaryOf),
      classes: classes.map(({ id, name, size }) => ({ id, name, size })),
      work: await inLots([...reports.values()], async (report) => {
        return { ...workOf(report), class: report.class, ...(await reportStore.turnout(report)) };
      }),
    } satisfies Desk);
  });
}
