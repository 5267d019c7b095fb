import { type Room, type View, viewsOf } from '@hangman/engine';
import { type Packet, packetOf } from './send.ts';

/** A third of a view, and the same object from move to move. */
const settingsTexts = new WeakMap<object, string>();

/** Gives the view of a seat, or a spectator's. A part that several views share is encoded once. */
export function viewPackets(room: Room, now: number): (seat?: number) => Packet {
  const viewOf = viewsOf(room, now);
  const texts = new Map<unknown, string>();

  function encode(key: keyof View, part: unknown): string {
    const known = key === 'settings' ? settingsTexts : texts;
    let text = known.get(part as object);
    if (text === undefined) {
      text = JSON.stringify(part);
      known.set(part as object, text);
    }
    return text;
  }

  return (seat) => {
    const view = viewOf(seat);
    let fields = '';
    for (const key of Object.keys(view) as (keyof View)[]) {
      if (view[key] !== undefined) fields += `${fields && ','}"${key}":${encode(key, view[key])}`;
    }
    return packetOf('view', `{${fields}}`);
  };
}
