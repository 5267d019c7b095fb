import type { Socket } from 'node:net';
import type { ServerEvents } from '@hangman/protocol';
import type { Connection } from './types.ts';

/** An event, encoded once for any number of connections. */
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

export function packetOf(event: keyof ServerEvents, json: string): Packet {
  const text = `2["${event}",${json}]`;
  return { text, frame: frameOf(`4${text}`) };
}

/** The socket of a connection that began as a WebSocket, unless something is waiting to be sent first. */
function clearSocketOf({ conn }: Connection): Socket | undefined {
  const { transport, upgraded, readyState, request } = conn;
  if (transport.name !== 'websocket' || upgraded || readyState !== 'open' || !transport.writable)
    return undefined;
  // A client that is not reading must fill Engine.IO's buffer, which is the one that is watched.
  return request.socket.writable && !request.socket.writableNeedDrain ? request.socket : undefined;
}

const corked: Socket[] = [];

function uncork(): void {
  for (const socket of corked.splice(0)) socket.uncork();
}

/**
 * Sends in order with `emit`. Engine.IO would give a view and the acknowledgement after it a system call
 * each, so the frame goes straight to the socket, which holds it until this turn's promises have run.
 */
export function send(connection: Connection, { text, frame }: Packet): void {
  const socket = clearSocketOf(connection);
  if (!socket) return void connection.conn.write(text);
  if (corked.push(socket) === 1) process.nextTick(uncork);
  socket.cork();
  socket.write(frame);
}
