import type { Io, Talk } from './types.ts';
import type { Viewers } from './viewers.ts';

// A thousand spectators arriving must not mean a million messages.
const COUNT_AFTER = 200;

/** What this node tells the others and hears from them: new revisions, talk, and numbers watching. */
export class Peers {
  private written = new Map<string, number>();
  private readonly audiences = new Map<string, Map<string, number>>();
  private readonly recount = new Set<string>();

  constructor(
    private readonly io: Io,
    private readonly viewers: Viewers,
    private readonly node: string,
    /** False with SQLite, where there is nobody to tell. */
    private readonly clustered: boolean,
  ) {
    io.on('talk', (code, talk) => viewers.tell(code, talk));
    io.on('audiences', (from, counts, whole) => this.hearAudiences(from, new Map(counts), whole));
  }

  announce(code: string, revision: number): void {
    if (!this.clustered) return;
    if (this.written.size === 0) {
      setImmediate(() => {
        this.io.serverSideEmit('revisions', [...this.written]);
        this.written = new Map();
      });
    }
    this.written.set(code, revision);
  }

  say(code: string, talk: Talk): void {
    this.viewers.tell(code, talk);
    if (this.clustered) this.io.serverSideEmit('talk', code, talk);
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
    if (!this.clustered) return;
    const counts = this.countsOf(this.viewers.codes()).filter(([, count]) => count > 0);
    this.io.serverSideEmit('audiences', this.node, counts, true);
    for (const node of this.audiences.keys()) {
      if (!liveNodes.has(node)) this.hearAudiences(node, new Map(), true);
    }
  }

  private countsOf(codes: Iterable<string>): [string, number][] {
    return [...codes].map((code) => [code, this.viewers.spectators(code)]);
  }

  private sendCounts(): void {
    if (this.clustered) this.io.serverSideEmit('audiences', this.node, this.countsOf(this.recount), false);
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
