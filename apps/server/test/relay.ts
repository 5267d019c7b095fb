import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { onTestFinished } from 'vitest';
import { openSocket } from '../../../scripts/harness/client.ts';

/**
 * Stands between clients and nodes. `route` names the node for each new connection, and `passes` may lose an
 * event on its way to the client. `links` has every connection, with the events that the node sent on it.
 */
export async function startRelay({ route, passes = () => true, asked = {} }) {
  const http = createServer().listen(0, '127.0.0.1');
  const io = new Server(http);
  onTestFinished(() => io.close());
  await once(http, 'listening');
  const links = [];
  io.on('connection', (client) => {
    const node = route();
    const upstream = openSocket(node.url, { ...client.handshake.auth, ...asked }, { reconnection: false });
    const link = { node, sent: [], lost: 0, open: true, cut: () => client.conn.close() };
    links.push(link);
    upstream.onAny((...event) => {
      link.sent.push(event);
      if (passes(...event)) client.emit(...event);
      else link.lost++;
    });
    client.onAny((...event) => upstream.emit(...event));
    client.on('disconnect', () => {
      link.open = false;
      upstream.close();
    });
  });
  return { url: `http://127.0.0.1:${http.address().port}/`, links };
}
