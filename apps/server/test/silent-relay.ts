import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/**
 * A TCP relay in front of PostgreSQL. A link that has gone silent passes nothing more, not even its closing,
 * as when a cable is pulled or a firewall forgets a connection.
 */
export async function startSilentRelay(database) {
  const url = new URL(database);
  const port = Number(url.port);
  const links = [];
  const prepared = new Map();
  let stillborn = (_link) => false;
  let watch = (_text) => {};
  const server = createServer((node) => {
    const postgres = connect(port, '127.0.0.1');
    const link = { silent: false, listens: false, sockets: [node, postgres] };
    links.push(link);
    node.on('data', (bytes) => {
      link.listens ||= bytes.includes('LISTEN');
      link.silent ||= stillborn(link);
    });
    for (const [from, to] of [link.sockets, link.sockets.toReversed()]) {
      from.setNoDelay().on('error', () => {});
      from.on('data', (bytes) => link.silent || to.write(bytes));
      from.on('close', () => link.silent || to.end());
    }
    node.on('data', (bytes) => {
      // A statement is sent once with its name, and from then on the name stands for it.
      const text = String(bytes);
      const [, name, sql] = /(q\d+)\0([^\0]*)/.exec(text) ?? [];
      if (sql) prepared.set(name, sql);
      watch(prepared.get(name) ?? text);
    });
  }).listen(0, '127.0.0.1');
  onTestFinished(() => {
    server.close();
    for (const socket of links.flatMap(({ sockets }) => sockets)) socket.destroy();
  });
  await once(server, 'listening');
  url.port = String(server.address().port);

  /** Silences links that are open now. New ones work. */
  function silence(which = (_link) => true) {
    for (const link of links.filter(which)) link.silent = true;
  }

  /** Silences new links too, until it is mended. */
  function cutOff(which = (_link) => true) {
    stillborn = which;
    silence(which);
  }

  return {
    url: url.href,
    /** The silent links that the node still keeps open. */
    kept: () => links.filter(({ silent, sockets: [node] }) => silent && !node.destroyed).length,
    silence,
    cutOff,
    /** Lets a statement through, and nothing after it on any link, old or new. */
    cutOffAfter: (statement) =>
      new Promise((resolve) => {
        watch = (text) => {
          if (!statement.test(text)) return;
          cutOff();
          resolve();
        };
      }),
    /** New links work again. */
    mend() {
      watch = () => {};
      stillborn = () => false;
    },
  };
}
