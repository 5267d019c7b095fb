import { entrySearchSchema, listChangeSchema, uploadSchema } from '@hangman/protocol';
import { type Request, type Response, Router } from 'express';
import { checkKey, jsonBody } from '../platform/http/requests.ts';
import type { Caps } from '../platform/limits.ts';
import type { Callers } from '../platform/network.ts';
import { heldBy, type RateLimiter } from '../platform/rate-limiter.ts';
import { refusal } from '../platform/refusals.ts';
import { validate } from '../platform/validate.ts';
import type { Lists } from './lists.ts';
import type { OwnLists } from './own-lists.ts';
import type { StoredList } from './store.ts';
import { Uploads } from './uploads.ts';

interface Needs {
  lists: Lists;
  ownListsFor(caller: string): OwnLists;
  callers: Callers;
  limiter: RateLimiter;
  /** Whether browsers may make and change lists. */
  uploads: boolean;
  caps: Pick<Caps, 'uploadsHeld'>;
}

export function listRoutes({
  lists,
  ownListsFor,
  callers,
  limiter,
  uploads: uploadsOn,
  caps,
}: Needs): Router {
  const uploads = new Uploads(caps.uploadsHeld);
  const ownLists = (request: Request) => ownListsFor(callers.addressOf(request));
  const receive = <T>(request: Request, work: (bytes: Buffer) => Promise<T>) =>
    uploads.receive(request, callers.addressOf(request), work);

  function checkUploadsOn(): void {
    if (!uploadsOn) throw refusal('uploads_off');
  }

  async function unlock(request: Request<{ id: string }>): Promise<StoredList> {
    const list = await ownLists(request).stored(request.params.id);
    checkKey(request, list.keyHash);
    await limiter.spend('listWork', request, heldBy(list.keyHash));
    await ownLists(request).noteUse(list);
    return list;
  }

  const download =
    (format: 'csv' | 'xlsx') => async (request: Request<{ id: string }>, response: Response) => {
      const { id, name } = await unlock(request);
      const file = await ownLists(request).file(id, format);
      response.attachment(`${name.replace(/[\\/]/g, '-')}.${format}`).end(file);
    };

  return Router()
    .get('/', (_request, response) => {
      response.json({ lists: lists.catalogue() });
    })
    .post('/preview', async (request, response) => {
      checkUploadsOn();
      await limiter.spend('listWork', request);
      const upload = validate(uploadSchema, request.query);
      response.json(await receive(request, (bytes) => ownLists(request).preview(bytes, upload)));
    })
    .post('/', async (request, response) => {
      checkUploadsOn();
      await limiter.spend('upload', request);
      const upload = validate(uploadSchema, request.query);
      response.status(201).json(await receive(request, (bytes) => ownLists(request).create(bytes, upload)));
    })
    .get('/:id', async (request, response) => {
      // A proxy that asks for a password has the browser send another kind of Authorization.
      if (!/^Bearer /i.test(request.get('Authorization') ?? ''))
        return void response.json(await lists.summary(request.params.id));
      response.json(await ownLists(request).describe((await unlock(request)).id));
    })
    .patch('/:id', jsonBody, async (request, response) => {
      checkUploadsOn();
      const { id } = await unlock(request);
      response.json(await ownLists(request).change(id, validate(listChangeSchema, request.body)));
    })
    .delete('/:id', async (request, response) => {
      await ownLists(request).delete((await unlock(request)).id);
      response.status(204).end();
    })
    .get('/:id/entries', async (request, response) => {
      const { id } = await unlock(request);
      response.json(await ownLists(request).page(id, validate(entrySearchSchema, request.query)));
    })
    .post('/:id/entries', async (request, response) => {
      checkUploadsOn();
      const { id, entriesHidden } = await unlock(request);
      const upload = { unseen: entriesHidden, ...validate(uploadSchema, request.query) };
      response.json(await receive(request, (bytes) => ownLists(request).append(id, bytes, upload)));
    })
    .get('/:id/csv', download('csv'))
    .get('/:id/xlsx', download('xlsx'));
}
