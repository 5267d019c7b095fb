import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSocket } from '../../../scripts/harness/client.ts';
import { packetOf, send } from '../src/rooms/sockets/send.ts';
import { eventually } from './client.ts';

// Each side of the lengths at which a frame's header grows, with the 12 bytes around the text.
const TEXTS = [0, 113, 114, 65_523, 65_524].map((length) => 'x'.repeat(length)).concat('ñ€😀'.repeat(20));

test.each([['websocket'], ['polling'], ['polling', 'websocket']].map((transports) => ({ transports })))(
  'over $transports, packets of any length arrive whole and in order, and only a plain WebSocket’s go straight to TCP',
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

    for (const text of TEXTS) {
      const packet = packetOf('chat', JSON.stringify(text));
      send(connection, packet);
      expect(written.mock.calls.some(([bytes]) => bytes === packet.frame)).toBe(beganAsWebSocket);
      connection.emit('chat', 'first');
      connection.emit('chat', 'second');
      send(connection, packetOf('chat', '"last"'));
      await eventually(() => expect(heard).toHaveLength(4));
      expect(heard.splice(0)).toEqual([text, 'first', 'second', 'last']);
    }
  },
);
