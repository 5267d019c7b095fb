import { randomInt, randomUUID } from 'node:crypto';
import type { Action } from '@hangman/engine';
import { type Line, openLine } from '../kill/line.ts';

export interface Ticket {
  code: string;
  token: string;
}

/** Someone at one address, as a server that trusts its proxy sees them. */
export function callerAt(url: string, address: string) {
  const from = { 'X-Forwarded-For': address };

  async function call<Answer>(path: string, body?: object | string, method = 'POST', key = '') {
    const response = await fetch(`${url}api/${path}`, {
      method: body === undefined ? 'GET' : method,
      headers: { ...from, ...(key && { Authorization: `Bearer ${key}` }) },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    return { status: response.status, ...((await response.json()) as Answer & { error?: { code: string } }) };
  }

  async function must<Answer>(...request: Parameters<typeof call>) {
    const answer = await call<Answer>(...request);
    if (answer.error) throw new Error(`${request[0]} was refused: ${JSON.stringify(answer.error)}`);
    return answer;
  }

  const connect = ({ code, token }: Ticket) => openLine(url, { code, token }, from);
  async function open(role: string, settings: object) {
    const seat = await must<Ticket>('rooms', { name: 'Ada', role, settings });
    return { ...(await connect(seat)), code: seat.code };
  }
  return { call, must, connect, open };
}

export type Caller = ReturnType<typeof callerAt>;

export function attempt(line: Line, action: Action) {
  return line.send({ id: randomUUID(), round: line.view().round.number, ...action });
}

export async function act(line: Line, action: Action): Promise<void> {
  const refusal = await attempt(line, action);
  if (refusal) throw new Error(`${action.type} was refused: ${refusal.message}`);
}

/** The commonest letter that is left, or the next round. */
export function nextMove(line: Line): Action {
  const { status, hits, wrong } = line.view().round;
  const letter = [...'EARIOTNSLCUDPMHGBFYWKVXZJQ'].find(
    (each) => !hits.includes(each) && !wrong.includes(each),
  );
  return status === 'guessing' && letter ? { type: 'guess', letter } : { type: 'next' };
}

export function randomWord(letters: number): string {
  return String.fromCharCode(...Array.from({ length: letters }, () => randomInt(97, 123)));
}
