import { io, type ManagerOptions, type Socket } from 'socket.io-client';

/** A Socket.IO client of the server at `url`, which is quick to come back after a loss. */
export function openSocket(url: string, auth: object, options: Partial<ManagerOptions> = {}): Socket {
  const { origin, pathname } = new URL(url);
  return io(origin, {
    path: `${pathname}socket.io/`,
    auth: { protocol: 1, ...auth },
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 50,
    reconnectionDelayMax: 200,
    ...options,
  });
}

export async function post<Answer>(url: string, body: object, key?: string): Promise<Answer> {
  const headers = { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Answer;
}

export function createRoom(url: string, role: string, settings: object) {
  return post<{ code: string; token: string }>(`${url}api/rooms`, { name: 'Ada', role, settings });
}

/** Takes a free seat, and gives its `auth`. */
export async function joinRoom(url: string, code: string, name: string) {
  const { token } = await post<{ token: string }>(`${url}api/rooms/${code}/players`, { name });
  return { code, token };
}

/** Makes a room in which two people keep their roles, and gives the `auth` of each. */
export async function seatPair(url: string, settings: object = {}) {
  const judge = await createRoom(url, 'judge', { swap: false, ...settings });
  return { judge, suspect: await joinRoom(url, judge.code, 'Ben') };
}
