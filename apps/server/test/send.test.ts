import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSocket } from '../../../scripts/harness/client.ts';
import { acknowledgeInOrder, eventOf, send } from '../src/rooms/sockets/send.ts';
import { eventually } from './client.ts';

// Each side of the lengths at which a frame's header grows, with the 12 bytes around the text.
const TEXTS = [0, 113, 114, 65_523, 65_524].map((length) => 'x'.repeat(length)).concat('ñ€😀'.repeat(20));

test.each([['websocket'], ['polling'], ['polling', 'websocket']].map((transports) => ({ transports })))(
  'over $transports, packets of any length arrive whole and in order, and on a plain WebSocket in one write',
  async ({ transports }) => {
    const http = createServer().listen(0, '127.0.0.1');
    const io = new Server(http);
    await once(http, 'listening');
    const client = openSocket(`http://127.0.0.1:${http.address().port}/`, {}, { transports });
    onTestFinished(async () => {
      client.close();
      await io.close();
    });
    const heard = [];
    client.on('chat', (text) => heard.push(text));
    const [connection] = await once(io.sockets, 'connection');
    await eventually(() =>
      expect(client.connected && connection.conn.transport.name).toBe(transports.at(-1)),
    );

    const written = vi.spyOn(connection.request.socket, 'write');
    const beganAsWebSocket = transports[0] === 'websocket';
    acknowledgeInOrder(connection);
    connection.on('echo', (text, answer) => {
      send(connection, eventOf('chat', text));
      answer({ ok: true });
      send(connection, eventOf('chat', 'last'));
    });

    for (const text of TEXTS) {
      written.mockClear();
      client.emit('echo', text, (answer) => heard.push(answer));
      await eventually(() => expect(heard).toHaveLength(3));
      expect(heard.splice(0)).toEqual([text, { ok: true }, 'last']);
      if (beganAsWebSocket) expect(written).toHaveBeenCalledOnce();
    }
  },
);
