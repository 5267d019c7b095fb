// Colyseus with one shared state, patched as soon as it changes. The judge needs no copy of their own phrase.
import { createServer } from 'node:http';
import { type Client, Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Action, SeatRole } from '@hangman/engine';
import { announce } from './announce.ts';
import { advance, NEW_GAME, publicViewOf } from './game.ts';

const State = schema({
  version: 'uint32',
  won: 'uint32',
  lost: 'uint32',
  number: 'uint32',
  status: 'string',
  board: 'string',
  wrong: 'string',
  missesLeft: 'uint8',
  turn: 'uint8',
  phrase: 'string',
});

class Hangman extends Room<InstanceType<typeof State>> {
  private game = NEW_GAME;

  override onCreate(): void {
    this.state = new State();
    this.patchRate = 0;
    this.show();
    this.onMessage('command', (client: Client, action: Action) => {
      const game = advance(this.game, client.userData, action);
      if (!game) return;
      this.game = game;
      this.show();
    });
  }

  override onJoin(client: Client, { role }: { role?: SeatRole }): void {
    client.userData = role;
  }

  private show(): void {
    const { version, won, lost } = this.game;
    const { round } = publicViewOf(this.game);
    const changed = { ...round, version, won, lost, wrong: round.wrong.join(''), phrase: round.phrase ?? '' };
    Object.assign(this.state, changed);
    this.broadcastPatch();
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('hangman', Hangman);
void server.listen(0, '127.0.0.1').then(() => announce(http));
