import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const FILES: PrecacheEntry[];

const PATIENCE_MS = 3000;
const { scope } = self.registration;

const precache = new PrecacheController({
  plugins: [
    {
      // A page holds this lock while its first press needs the line.
      requestWillFetch: async ({ request }) => navigator.locks.request(scope, () => request),
    },
  ],
});
// A file in a folder of `assets` belongs to the language of that name, and is kept only for those who use it.
const language = new URLSearchParams(self.location.search).get('lang') ?? 'en';
precache.addToCacheList(
  FILES.filter(({ url }) => (/^assets\/(\w+)\//.exec(url)?.[1] ?? language) === language),
);

/** The server's page, so that a new release shows at once. The kept one if the server fails or is silent. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, silence]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  return (await precache.matchPrecache('./')) ?? fresh;
}

/** A file under a hashed name never changes, and may have been kept by a release that is still waiting. */
async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function named(request: Request): Promise<Response> {
  return fetch(request).catch(async () => (await precache.matchPrecache(request)) ?? Response.error());
}

/** Taking over deletes the last release's files, so it waits while another tab may be playing on them. */
async function takeOverIfAlone() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener('install', (event) => void precache.install(event));
self.addEventListener('activate', (event) => {
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});
self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length);
  if (path.startsWith('assets/')) event.respondWith(asset(request));
  else if (/^(api\/|healthz)/.test(path)) return;
  else if (request.mode === 'navigate') event.respondWith(page(request));
  else if (precache.getCacheKeyForURL(request.url)) event.respondWith(named(request));
});
