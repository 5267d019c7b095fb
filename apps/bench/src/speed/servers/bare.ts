// Socket.IO with its defaults and the rooms in a Map: no schema, no tokens, no retries.
import { createServer } from 'node:http';
import type { Action, SeatRole } from '@hangman/engine';
import { Server, type Socket } from 'socket.io';
import { announce } from './announce.ts';
import { advance, type Game, NEW_GAME, publicViewOf, viewFor } from './game.ts';

interface Room {
  game: Game;
  seats: Map<SeatRole, Socket>;
}

/** Nobody is told of a move until `keep` calls back. */
export function serveBare(keep: (code: string, game: Game, kept: () => void) => void): void {
  const rooms = new Map<string, Room>();
  const http = createServer();
  const io = new Server(http, { serveClient: false });

  function show(code: string, { seats }: Room, game: Game): void {
    const shared = publicViewOf(game);
    for (const [role, socket] of seats) socket.emit('view', viewFor(role, game, shared));
    io.to(code).emit('view', viewFor(undefined, game, shared));
  }

  io.on('connection', (socket) => {
    const { code, role } = socket.handshake.auth as { code: string; role?: SeatRole };
    const room = rooms.get(code) ?? { game: NEW_GAME, seats: new Map() };
    rooms.set(code, room);
    if (role) room.seats.set(role, socket);
    else socket.join(code);
    socket.emit('view', viewFor(role, room.game));
    socket.on('command', (action: Action, acknowledge) => {
      const game = advance(room.game, role, action);
      if (!game) return acknowledge({ ok: false });
      room.game = game;
      keep(code, game, () => {
        show(code, room, game);
        acknowledge({ ok: true });
      });
    });
  });

  http.listen(0, '127.0.0.1', () => announce(http));
}
