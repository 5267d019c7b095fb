import type { Socket } from 'node:net';
import type { View } from '@hangman/engine';
import { applyChange, type Change } from '@hangman/protocol';
import WebSocket from 'ws';

/**
 * Socket.IO's framing on a plain WebSocket. Its own client decodes every view, which on a small machine
 * would take the processor from the server that is being measured.
 */
export class Wire {
  private readonly socket: WebSocket;
  private readonly prefix: string;
  private readonly answers = new Map<number, (answer: unknown) => void>();
  private waiting?: (args: unknown[]) => void;
  private tcp?: Socket;
  private latest: unknown[] = [];
  /** Not decoded yet: a whole state, or the changes since `latest`, or both. */
  private unread: string[] = [];
  private asked = 0;

  /** `events` names the events that carry the state of the game. */
  constructor(url: string, namespace: string, auth: object, events: RegExp) {
    this.prefix = namespace && `${namespace},`;
    this.socket = new WebSocket(`${url}socket.io/?EIO=4&transport=websocket`, { perMessageDeflate: false });
    this.socket.on('upgrade', ({ socket }) => {
      this.tcp = socket;
    });
    this.socket.on('close', () => {
      throw new Error('The server dropped a connection: the machine may be too busy to measure.');
    });
    this.socket.on('message', (data) => {
      const text = String(data);
      if (text === '2') this.socket.send('3');
      else if (text.startsWith('0')) this.socket.send(`40${this.prefix}${JSON.stringify(auth)}`);
      else if (text.startsWith('43')) this.hearAnswer(text);
      else if (text.startsWith('44')) throw new Error(`The server refused a connection: ${text}`);
      else if (text.startsWith('40')) this.joined?.();
      else if (events.test(text)) this.hearState(text);
    });
  }

  joined?: () => void;

  emit(...args: unknown[]): void {
    this.socket.send(`42${this.prefix}${JSON.stringify(args)}`);
  }

  ask(...args: unknown[]): Promise<unknown> {
    const id = this.asked++;
    this.socket.send(`42${this.prefix}${id}${JSON.stringify(args)}`);
    return new Promise((resolve) => this.answers.set(id, resolve));
  }

  /** The moment at which a state that passes the test arrives. */
  until(test: (args: unknown[]) => boolean = () => true): Promise<number> {
    return new Promise((resolve) => {
      this.waiting = (args) => {
        if (!test(args)) return;
        this.waiting = undefined;
        resolve(performance.now());
      };
    });
  }

  /** The arguments of the last state. */
  state(): unknown[] {
    for (const text of this.unread.splice(0)) {
      const [event, ...args] = JSON.parse(text.slice(text.indexOf('[')));
      this.latest = event === 'change' ? [applyChange(this.latest[0] as View, args[1] as Change)] : args;
    }
    return this.latest;
  }

  bytesReceived(): number {
    return this.tcp?.bytesRead ?? 0;
  }

  close(): void {
    this.socket.removeAllListeners('close').terminate();
  }

  private hearState(text: string): void {
    if (text.startsWith('42["change"')) this.unread.push(text);
    else this.unread = [text];
    this.waiting?.(this.state());
  }

  private hearAnswer(text: string): void {
    const start = text.indexOf('[');
    const id = Number(text.slice(2 + this.prefix.length, start));
    this.answers.get(id)?.(JSON.parse(text.slice(start))[0]);
    this.answers.delete(id);
  }
}
