import { type Room, type View, type ViewParts, viewPartsOf } from '@hangman/engine';
import { changeFinder } from '@hangman/protocol';
import { type Packet, packetOf } from './send.ts';

type Part = Partial<View>;

/** JSON without its brackets, so that the parts of a view, or their changes, can be joined. */
const contentsOf = (value: object | undefined) => (value ? JSON.stringify(value).slice(1, -1) : '');

/** A room at one moment, as each viewer is sent it. What several of them share is compared and encoded once. */
export class ViewPackets {
  /** The view of a seat, or a spectator's. */
  readonly viewOf: (seat?: number) => ViewParts;
  private readonly changeBetween = changeFinder();
  private readonly texts = new Map<Part, string>();
  private readonly wholes = new Map<ViewParts, Packet>();
  /** By the earlier part. */
  private readonly edits = new Map<Part, { after: Part; text: string }>();
  /** A move mostly changes the same things for everyone. */
  private lastChange?: { number: number; edits: string[]; packet?: Packet };

  constructor(room: Room, now: number) {
    this.viewOf = viewPartsOf(room, now);
  }

  whole(view: ViewParts): Packet {
    const packet = this.wholes.get(view) ?? packetOf('view', `{${view.map((part) => this.textOf(part))}}`);
    this.wholes.set(view, packet);
    return packet;
  }

  /** Nothing, if the two views are alike. */
  change(number: number, before: ViewParts, after: ViewParts): Packet | undefined {
    const edits = after.map((part, place) => this.editOf(before[place] as Part, part));
    const last = this.lastChange;
    if (last?.number === number && last.edits.every((edit, place) => edit === edits[place]))
      return last.packet;
    const text = edits.filter((edit) => edit).join();
    this.lastChange = { number, edits, packet: text ? packetOf('change', `${number},[${text}]`) : undefined };
    return this.lastChange.packet;
  }

  private textOf(part: Part): string {
    const text = this.texts.get(part) ?? contentsOf(part);
    this.texts.set(part, text);
    return text;
  }

  private editOf(before: Part, after: Part): string {
    if (before === after) return '';
    const known = this.edits.get(before);
    if (known?.after === after) return known.text;
    const text = contentsOf(this.changeBetween(before, after));
    this.edits.set(before, { after, text });
    return text;
  }
}
