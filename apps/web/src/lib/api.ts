import { type Problem, Refusal } from '@hangman/engine';
import type { AnswerOf, RequestOf, Route, ServerInfo } from '@hangman/protocol';
import { text } from '../locales/first.ts';
import { later } from '../locales/loading.ts';

const PATIENCE_MS = 30_000;
/** Long enough for 5 MB over a poor connection. */
export const FILE_PATIENCE_MS = 180_000;

interface Options<R extends Route> {
  timeout?: number;
  /** An earlier answer. It is given back, and nothing is downloaded, if it still stands. */
  held?: AnswerOf<R>;
}

/** Every failure is thrown as a Refusal, whose message can be shown. */
export type Api = <R extends Route>(
  route: R,
  request: RequestOf<R>,
  options?: Options<R>,
) => Promise<AnswerOf<R>>;

/** An answer that is not the server's own is a proxy's, which could not reach it. */
function refusalOf(answer?: { error?: Problem }): Refusal {
  return answer?.error?.code ? Refusal.of(answer.error) : new Refusal('unavailable', text.common.offline);
}

type AnyRequest = { body?: unknown; query?: object; key?: string } & Record<string, unknown>;

async function send(
  route: Route,
  { body, query = {}, key, ...names }: AnyRequest,
  timeout?: number,
  etag?: string,
) {
  const [method, pattern = ''] = route.split(' ');
  const path = pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(String(names[name])));
  const url = new URL(`api/${path}`, document.baseURI);
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) url.searchParams.set(name, value);
  const isFile = body instanceof Blob;
  const response = await fetch(url, {
    method,
    headers: {
      ...(body !== undefined && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
      ...(key && { authorization: `Bearer ${key}` }),
      ...(etag && { 'if-none-match': etag }),
    },
    body: isFile ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(timeout ?? (isFile ? FILE_PATIENCE_MS : PATIENCE_MS)),
  }).catch(() => {
    throw new Refusal('offline', text.common.offline);
  });
  if (response.ok || response.status === 304) return response;
  // The first screen comes without the words for refusals. If they cannot be had, the server's English is shown.
  await later(() => import('../locales/refusals.ts')).catch(() => {});
  throw refusalOf(await response.json().catch(() => undefined));
}

const etags = new WeakMap<object, string | undefined>();

const server: Api = async (route, request, { timeout, held } = {}) => {
  const response = await send(route, request, timeout, held && etags.get(held));
  if (response.status === 304) return held;
  if (response.status === 204) return undefined;
  const reading = response.headers.has('content-disposition') ? response.blob() : response.json();
  const answer = await reading.catch(() => Promise.reject(refusalOf()));
  etags.set(answer, response.headers.get('etag') ?? undefined);
  return answer;
};

let answerer = server;

/** Lets something answer in the server's place, or pass a request on. */
export function wrapApi(wrap: (server: Api) => Api) {
  answerer = wrap(server);
}

/** Calls a route of the protocol's table: `api('GET rooms/:code', { code })`. */
export const api: Api = (route, request, options) => answerer(route, request, options);

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error;
  console.error(error);
  return { code: 'fault', message: text.common.fault };
}

let info: Promise<ServerInfo> | undefined;

export function serverInfo(): Promise<ServerInfo> {
  info ??= api('GET info', {}).catch((error) => {
    info = undefined;
    throw error;
  });
  return info;
}
