import { entrySearchSchema, listChangeSchema, uploadSchema } from '@hangman/protocol';
import { type Request, Router } from 'express';
import type { Rate } from '../rates.ts';
import { refusal } from '../refusals.ts';
import type { Services } from '../services.ts';
import type { StoredList } from '../store/list-store.ts';
import { validate } from '../validate.ts';
import { checkKey, jsonBody } from './requests.ts';
import { Uploads } from './uploads.ts';

export function listRoutes({ lists, ownLists, listStore, rates, callers, options, caps }: Services): Router {
  const uploads = new Uploads(caps.uploadsHeld);
  const spend = (rate: Rate, request: Request) => rates.spend(rate, callers.addressOf(request));

  function checkUploadsOn(): void {
    if (!options.uploads) throw refusal('uploads_off');
  }

  async function unlock(request: Request<{ id: string }>): Promise<StoredList> {
    await spend('listWork', request);
    const list = await ownLists.stored(request.params.id);
    checkKey(request, list.keyHash);
    await listStore.noteUse(list);
    return list;
  }

  return Router()
    .get('/', (_request, response) => {
      response.json({ lists: lists.catalogue() });
    })
    .post('/preview', async (request, response) => {
      checkUploadsOn();
      await spend('listWork', request);
      const upload = validate(uploadSchema, request.query);
      response.json(await uploads.receive(request, (bytes) => ownLists.preview(bytes, upload)));
    })
    .post('/', async (request, response) => {
      checkUploadsOn();
      await spend('upload', request);
      const upload = validate(uploadSchema, request.query);
      response.status(201).json(await uploads.receive(request, (bytes) => ownLists.create(bytes, upload)));
    })
    .get('/:id', async (request, response) => {
      // A proxy that asks for a password has the browser send another kind of Authorization.
      if (!/^Bearer /i.test(request.get('Authorization') ?? ''))
        return void response.json(await lists.summary(request.params.id));
      response.json(await ownLists.describe((await unlock(request)).id));
    })
    .patch('/:id', jsonBody, async (request, response) => {
      checkUploadsOn();
      const { id } = await unlock(request);
      response.json(await ownLists.change(id, validate(listChangeSchema, request.body)));
    })
    .delete('/:id', async (request, response) => {
      await listStore.delete((await unlock(request)).id);
      response.status(204).end();
    })
    .get('/:id/entries', async (request, response) => {
      const { id } = await unlock(request);
      response.json(await ownLists.page(id, validate(entrySearchSchema, request.query)));
    })
    .post('/:id/entries', async (request, response) => {
      checkUploadsOn();
      const { id, unseen } = await unlock(request);
      const upload = { unseen, ...validate(uploadSchema, request.query) };
      response.json(await uploads.receive(request, (bytes) => ownLists.append(id, bytes, upload)));
    })
    .get('/:id/csv', async (request, response) => {
      const { id, name } = await unlock(request);
      const csv = await ownLists.csv(id);
      response.attachment(`${name.replace(/[\\/]/g, '-')}.csv`).end(csv);
    });
}
