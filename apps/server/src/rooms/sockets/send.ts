import type { Socket } from 'node:net';
import type { ServerEvents } from '@hangman/protocol';
import type { Connection } from './types.ts';

/** A message, encoded once for any number of connections. */
export interface Packet {
  /** As Socket.IO would encode it. */
  text: string;
  /** The same as an Engine.IO message in a WebSocket frame. */
  frame: Buffer;
}

const FINAL_TEXT_FRAME = 0x81;

function frameOf(message: string): Buffer {
  const length = Buffer.byteLength(message);
  const start = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(message, start);
  return frame;
}

const encoded = (text: string): Packet => ({ text, frame: frameOf(`4${text}`) });

/** `json` is the event's arguments, with commas between them. */
export const packetOf = (event: keyof ServerEvents, json: string) => encoded(`2["${event}",${json}]`);

export const eventOf = <Event extends keyof ServerEvents>(
  event: Event,
  message: Parameters<ServerEvents[Event]>[0],
) => packetOf(event, JSON.stringify(message));

/** The socket of a connection that began as a WebSocket, unless something is waiting to be sent first. */
function clearSocketOf({ conn }: Connection): Socket | undefined {
  const { transport, upgraded, readyState, request } = conn;
  if (transport.name !== 'websocket' || upgraded || readyState !== 'open' || !transport.writable)
    return undefined;
  // A client that is not reading must fill Engine.IO's buffer, which is the one that is watched.
  return request.socket.writable && !request.socket.writableNeedDrain ? request.socket : undefined;
}

function framesOf(packets: Packet[]): Buffer {
  const [only, second] = packets;
  return only && !second ? only.frame : Buffer.concat(packets.map(({ frame }) => frame));
}

let unsent = new Map<Connection, Packet[]>();

function flush(): void {
  const all = unsent;
  // A map that is cleared and used again grows old, and then keeps every frame from the quick collector.
  unsent = new Map();
  for (const [connection, packets] of all) {
    const socket = clearSocketOf(connection);
    if (socket) socket.write(framesOf(packets));
    else for (const { text } of packets) connection.conn.write(text);
  }
}

/**
 * All that a connection is told goes through here, and leaves once this turn's promises have run. Engine.IO would
 * give a view and the acknowledgement after it a system call each, so their frames go straight to the socket.
 */
export function send(connection: Connection, packet: Packet): void {
  if (unsent.size === 0) process.nextTick(flush);
  const earlier = unsent.get(connection);
  if (earlier) earlier.push(packet);
  else unsent.set(connection, [packet]);
}

function ack(this: Connection, id: number) {
  return (answer: unknown) => send(this, encoded(`3${id}${JSON.stringify([answer])}`));
}

/** Replaces the method with which Socket.IO makes a listener's callback, so that no answer overtakes an event. */
export function acknowledgeInOrder(connection: Connection): void {
  Object.assign(connection, { ack });
}
