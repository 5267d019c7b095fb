import type { Channel } from '../../platform/database/database.ts';
import { type Numbered, Sequence } from '../../platform/sequence.ts';
import type { Talk } from './types.ts';
import type { Viewers } from './viewers.ts';

// A thousand spectators arriving must not mean a million messages.
const COUNT_AFTER = 200;

type Said = [code: string, talk: Talk];

/** Only talk is repeated for a node that missed it. The rest is made up for by checking now and then. */
type Message =
  | { type: 'revision'; code: string; revision: number }
  | { type: 'talk'; talk: Numbered<Said> }
  /** `whole` says that any room left out has no spectator on that node. */
  | { type: 'audiences'; node: string; counts: [code: string, count: number][]; whole: boolean };

/** What this node tells the others and hears from them: new revisions, talk, and numbers watching. */
export class Peers {
  private readonly talk: Sequence<Said>;
  private readonly audiences = new Map<string, Map<string, number>>();
  private readonly recount = new Set<string>();

  constructor(
    /** Absent with SQLite, where there is nobody to tell. */
    private readonly channel: Channel | undefined,
    private readonly viewers: Viewers,
    private readonly node: string,
    private readonly hearRevision: (code: string, revision: number) => void,
    private readonly tell: (code: string, talk: Talk) => void,
  ) {
    this.talk = new Sequence<Said>(node, (talk) => this.send({ type: 'talk', talk }));
    if (channel) channel.hear = (message) => this.hear(message as Message);
  }

  announce(code: string, revision: number): void {
    this.send({ type: 'revision', code, revision });
  }

  say(code: string, talk: Talk): void {
    this.tell(code, talk);
    if (this.channel) this.talk.add([code, talk]);
  }

  /** Lets the others see whether they have missed any talk. */
  pulse(): void {
    this.talk.pulse();
  }

  audienceOf(code: string): number {
    let count = this.viewers.spectators(code);
    for (const counts of this.audiences.values()) count += counts.get(code) ?? 0;
    return count;
  }

  spectatorsChanged(code: string): void {
    if (this.recount.size === 0) setTimeout(() => this.sendCounts(), COUNT_AFTER).unref();
    this.recount.add(code);
  }

  /** Makes up for lost messages, and forgets the spectators of dead nodes. */
  refresh(liveNodes: ReadonlySet<string>): void {
    if (!this.channel) return;
    const counts = this.countsOf(this.viewers.codes()).filter(([, count]) => count > 0);
    this.send({ type: 'audiences', node: this.node, counts, whole: true });
    for (const node of this.audiences.keys()) {
      if (!liveNodes.has(node)) this.hearAudiences(node, new Map(), true);
    }
  }

  private send(message: Message): void {
    this.channel?.send(message);
  }

  private hear(message: Message): void {
    if (message.type === 'revision') this.hearRevision(message.code, message.revision);
    if (message.type === 'audiences')
      this.hearAudiences(message.node, new Map(message.counts), message.whole);
    if (message.type === 'talk') for (const said of this.talk.hear(message.talk)) this.tell(...said);
  }

  private countsOf(codes: Iterable<string>): [string, number][] {
    return [...codes].map((code) => [code, this.viewers.spectators(code)]);
  }

  private sendCounts(): void {
    this.send({ type: 'audiences', node: this.node, counts: this.countsOf(this.recount), whole: false });
    for (const code of this.recount) this.showAudience(code);
    this.recount.clear();
  }

  private hearAudiences(node: string, heard: Map<string, number>, whole: boolean): void {
    const before = this.audiences.get(node) ?? new Map<string, number>();
    const after = whole ? heard : new Map([...before, ...heard]);
    if (after.size > 0) this.audiences.set(node, after);
    else this.audiences.delete(node);
    for (const code of new Set([...before.keys(), ...after.keys()])) {
      if ((before.get(code) ?? 0) !== (after.get(code) ?? 0)) this.showAudience(code);
    }
  }

  private showAudience(code: string): void {
    this.viewers.broadcast(code, 'audience', this.audienceOf(code));
  }
}
