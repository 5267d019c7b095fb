import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { openGame, showNotice } from './notices.ts';

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const FILES: (PrecacheEntry & { languages?: string[] })[];

const PATIENCE_MS = 3000;
const { scope } = self.registration;
const FONT_CACHE = `fonts-${scope}`;

const precache = new PrecacheController({
  plugins: [
    {
      // A page holds this lock while its first press needs the line.
      requestWillFetch: async ({ request }) => navigator.locks.request(scope, () => request),
    },
  ],
});
const language = new URLSearchParams(self.location.search).get('lang') ?? 'en';
precache.addToCacheList(FILES.filter(({ languages }) => languages?.includes(language) ?? true));

/** The server's page, so that a new release shows at once. The kept one if the server fails or is silent. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, silence]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  return (await precache.matchPrecache('./')) ?? fresh;
}

/** A file under a hashed name never changes, and may have been kept by a release that is still waiting. */
async function asset(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // The font of another script is kept once a page has needed it.
  if (response.ok && request.url.endsWith('.woff2')) event.waitUntil(keepFont(request, response.clone()));
  return response;
}

async function keepFont(request: Request, response: Response) {
  await (await caches.open(FONT_CACHE)).put(request, response);
}

async function dropOldFonts() {
  const fonts = await caches.open(FONT_CACHE);
  for (const request of await fonts.keys())
    if (!FILES.some(({ url }) => scope + url === request.url)) await fonts.delete(request);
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
  event.waitUntil(Promise.all([precache.activate(event), dropOldFonts()]).then(() => self.clients.claim()));
});
self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener('push', (event) => event.waitUntil(showNotice(event.data?.json())));
self.addEventListener('notificationclick', (event) => event.waitUntil(openGame(event.notification)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length);
  if (path.startsWith('assets/')) event.respondWith(asset(event));
  else if (/^(api\/|healthz)/.test(path)) return;
  else if (request.mode === 'navigate') event.respondWith(page(request));
  else if (precache.getCacheKeyForURL(request.url)) event.respondWith(named(request));
});
