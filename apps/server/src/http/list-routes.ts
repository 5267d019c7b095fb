import { Refusal } from '@hangman/engine';
import { Router } from 'express';
import type { Services } from '../services.ts';

export function listRoutes({ lists }: Services): Router {
  return Router()
    .get('/', (_request, response) => {
      response.json({ lists: lists.catalogue() });
    })
    .get('/:id', (request, response) => {
      const list = lists.catalogue().find(({ id }) => id === request.params.id);
      if (!list) throw new Refusal('unknown_list', 'There is no such list. It may have been deleted.');
      response.json(list);
    });
}
