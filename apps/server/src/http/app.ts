import { join } from 'node:path';
import type { ServerInfo } from '@hangman/protocol';
import express, { type Express, type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import { type Addresses, isLoopback } from '../network.ts';
import { refusal } from '../refusals.ts';
import type { Lobby } from '../rooms/lobby.ts';
import type { Services } from '../services.ts';
import { checkNotDraining } from '../sockets/connections.ts';
import { answerErrors } from './errors.ts';
import { listRoutes } from './list-routes.ts';
import { pages } from './pages.ts';
import { puzzleRoutes } from './puzzle-routes.ts';
import { roomRoutes } from './room-routes.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

// The game must work over plain http on a home network, so whatever needs https is left to a proxy.
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: SELF,
      imgSrc: [...SELF, 'data:'],
      objectSrc: NONE,
      baseUri: SELF,
      formAction: SELF,
      frameAncestors: NONE,
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  referrerPolicy: { policy: 'same-origin' },
});

const unknownRoute: RequestHandler = () => {
  throw refusal('unknown_route');
};

function api(services: Services, lobby: Lobby, addresses: () => Addresses): Router {
  const { options, callers } = services;
  return Router()
    .use((request, response, next) => {
      response.set('Cache-Control', 'no-store');
      checkNotDraining(services);
      if (!callers.isAllowedOrigin(request)) throw refusal('foreign_origin');
      next();
    })
    .get('/info', (request, response) => {
      // "localhost" would lead a friend's phone to itself.
      const network = isLoopback(request.hostname ?? '') ? addresses().network : undefined;
      response.json({
        invitationBase: options.publicUrl ?? network,
        uploads: options.uploads,
      } satisfies ServerInfo);
    })
    .use('/rooms', roomRoutes(services, lobby))
    .use('/lists', listRoutes(services))
    .use(puzzleRoutes(services, lobby))
    .use(unknownRoute);
}

export function createApp(services: Services, lobby: Lobby, addresses: () => Addresses): Express {
  const { options, heartbeat, log } = services;
  const game = Router()
    .get('/healthz', (_request, response) => {
      checkNotDraining(services);
      if (!heartbeat.healthy) throw refusal('unavailable.health');
      response.set('Cache-Control', 'no-store').json({ ok: true });
    })
    .use('/api', api(services, lobby, addresses))
    .use(pages(join(options.dist, 'web'), options.basePath));
  return express()
    .use(securityHeaders)
    .use(options.basePath, game)
    .get('/', (_request, response) => response.redirect(options.basePath))
    .use(unknownRoute)
    .use(answerErrors(log));
}
