import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET = 1460;

export interface Line {
  bitsPerSecond: number;
  roundTripMs: number;
  /** Whether a new connection first waits a round trip, as TCP's does. A browser's own throttling leaves that out. */
  handshakes: boolean;
}

/** One direction of the line. Its connections take turns, a packet each. */
function direction({ bitsPerSecond, roundTripMs }: Line) {
  let freeAt = 0;
  const counted = { bytes: 0 };
  async function carry(from: Socket, to: Socket) {
    for await (const chunk of from as AsyncIterable<Buffer>) {
      for (let at = 0; at < chunk.length; at += PACKET) {
        const packet = chunk.subarray(at, at + PACKET);
        // A timer that fires a little late must not slow the line.
        freeAt = Math.max(freeAt, performance.now() - 2) + (packet.length * 8000) / bitsPerSecond;
        await sleep(freeAt - performance.now());
        setTimeout(() => {
          counted.bytes += packet.length;
          to.write(packet);
        }, roundTripMs / 2);
      }
    }
    await sleep(roundTripMs);
  }
  return { carry, counted };
}

/** A relay on 127.0.0.1 that puts a slow line in front of a server. */
export async function slowLine(url: string, line: Line) {
  const [up, down] = [direction(line), direction(line)];
  const relay = createServer({ noDelay: true }, async (browser) => {
    const server = connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [browser, server]) socket.on('error', () => {});
    if (line.handshakes) await sleep(line.roundTripMs);
    await Promise.race([up.carry(browser, server), down.carry(server, browser)]).catch(() => {});
    for (const socket of [browser, server]) socket.destroy();
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`,
    received: () => down.counted.bytes,
    close: () => relay.close(),
  };
}
