import { type Problem, Refusal } from '@hangman/engine';
import type { ServerInfo } from '@hangman/protocol';
import { text } from '../locales/first.ts';
import { later } from '../locales/loading.ts';

export interface ApiOptions {
  method?: string;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  /** Sent as `Authorization: Bearer`. */
  key?: string;
  /** The ETag of the answer that is held. The response is a 304 if that still stands. */
  etag?: string;
  timeout?: number;
}

/** An answer that is not the server's own is a proxy's, which could not reach it. */
function refusalOf(answer?: { error?: Problem }): Refusal {
  return answer?.error?.code ? Refusal.of(answer.error) : new Refusal('unavailable', text.common.offline);
}

/** Calls `api/ROUTE`. Every failure is thrown as a Refusal, whose message can be shown. */
export async function fetchApi(
  route: string,
  { method, body, key, etag, timeout = 30_000 }: ApiOptions = {},
) {
  const json = body !== undefined && !(body instanceof Blob);
  const response = await fetch(new URL(`api/${route}`, document.baseURI), {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: {
      ...(body !== undefined && { 'content-type': json ? 'application/json' : 'application/octet-stream' }),
      ...(key && { authorization: `Bearer ${key}` }),
      ...(etag && { 'if-none-match': etag }),
    },
    body: json ? JSON.stringify(body) : (body as Blob | undefined),
    signal: AbortSignal.timeout(timeout),
  }).catch(() => {
    throw new Refusal('offline', text.common.offline);
  });
  if (response.ok || response.status === 304) return response;
  // The first screen comes without the words for refusals. If they cannot be had, the server's English is shown.
  await later(() => import('../locales/refusals.ts')).catch(() => {});
  throw refusalOf(await response.json().catch(() => undefined));
}

export type Ask = (route: string, options: ApiOptions) => Promise<unknown>;

async function askServer(route: string, options: ApiOptions) {
  const response = await fetchApi(route, options);
  return response.json().catch(() => (response.status === 204 ? undefined : Promise.reject(refusalOf())));
}

let ask: Ask = askServer;

/** Lets something answer `api` in the server's place, or pass a request on. */
export function setStandIn(standIn: (route: string, options: ApiOptions, server: Ask) => Promise<unknown>) {
  ask = (route, options) => standIn(route, options, askServer);
}

/** Calls `api/ROUTE` for an answer in JSON. */
export function api<T>(route: string, options: ApiOptions = {}): Promise<T> {
  return ask(route, options) as Promise<T>;
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error;
  console.error(error);
  return { code: 'fault', message: text.common.fault };
}

let info: Promise<ServerInfo> | undefined;

export function serverInfo(): Promise<ServerInfo> {
  info ??= api<ServerInfo>('info').catch((error) => {
    info = undefined;
    throw error;
  });
  return info;
}
