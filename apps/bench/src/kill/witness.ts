import { setTimeout as sleep } from 'node:timers/promises';
import type { Command, SeatRole, View } from '@hangman/engine';
import { Interrupted, type Line, openLine } from './line.ts';
import { lead, type Progress, progressOf, type Turn, turnAfter } from './script.ts';

const RECONNECT_AFTER = 100;

export interface Tally {
  acknowledged: number;
  /** Commands sent again under the same id after a kill. */
  resent: number;
  /** Those of them that the server had saved but not yet acknowledged. */
  caughtBetween: number;
  lost: number;
  doubled: number;
}

type Lines = Record<SeatRole, Line>;
type Sent = Turn & { command: Command };

/** Plays both seats of a room as fast as it may, and holds the server to all that it has acknowledged. */
export class Witness {
  private promised: Progress = { round: 1, step: 0 };
  private unanswered?: Sent;
  private answered?: Sent;
  private commands = 0;
  private stopping = false;

  constructor(
    private readonly url: string,
    private readonly seats: Record<SeatRole, object>,
    private readonly tally: Tally,
  ) {}

  /** Ends after a last check on a new connection, so `stop` belongs between a kill and the restart. */
  async play(): Promise<void> {
    for (;;) {
      const last = this.stopping;
      const opening = [openLine(this.url, this.seats.judge), openLine(this.url, this.seats.suspect)] as const;
      try {
        const [judge, suspect] = await Promise.all(opening);
        let view = await this.resume({ judge, suspect });
        if (last) return;
        while (!this.stopping) view = await this.deliver({ judge, suspect }, this.nextAfter(view));
      } catch (error) {
        if (!(error instanceof Interrupted)) throw error;
      } finally {
        for (const line of await Promise.allSettled(opening)) if ('value' in line) line.value.close();
      }
      await sleep(RECONNECT_AFTER);
    }
  }

  stop(): void {
    this.stopping = true;
  }

  private nextAfter(view: View): Sent {
    const turn = turnAfter(view);
    return { ...turn, command: { ...turn.action, id: `c${this.commands++}`, round: view.round.number } };
  }

  private async resume(lines: Lines): Promise<View> {
    const { unanswered, answered } = this;
    const view = lines.suspect.view();
    const saved = unanswered && lead(progressOf(view), unanswered.leadsTo) === 0;
    // Before anything is resent, which would make up for a loss.
    if (!saved && !this.check(view)) return view;
    // Few kills fall between a commit and its answer, so the last answer is treated as lost as well.
    const again = saved ? unanswered : answered;
    if (again) {
      this.tally.resent++;
      if (saved) this.tally.caughtBetween++;
      const after = await this.deliver(lines, again);
      if (saved || this.answered !== again) return after;
    }
    if (!unanswered) return view;
    this.tally.resent++;
    return this.deliver(lines, unanswered);
  }

  /** A command's view arrives before its answer, so the sender's view then shows what it did. */
  private async deliver(lines: Lines, sent: Sent): Promise<View> {
    const isNew = sent !== this.answered;
    if (isNew) this.unanswered = sent;
    const refusal = await lines[sent.by].send(sent.command);
    const view = lines[sent.by].view();
    if (isNew) this.unanswered = undefined;
    if (isNew && !refusal) this.tally.acknowledged++;
    this.answered = sent;
    this.promised = sent.leadsTo;
    if (!refusal) {
      this.check(view);
    } else if (lead(progressOf(view), sent.leadsTo) === 0) {
      // Its first copy stands in its way: the server ran it again, and only the rules saved it.
      this.tally.doubled++;
    } else {
      throw new Error(`Room ${view.code} refused a fair "${sent.command.type}": ${refusal.message}`);
    }
    return view;
  }

  /** Counts a difference once: play goes on from where the server says that the room is. */
  private check(view: View): boolean {
    const ahead = lead(progressOf(view), this.promised);
    if (ahead === 0) return true;
    this.tally[ahead > 0 ? 'doubled' : 'lost'] += Math.abs(ahead);
    this.promised = progressOf(view);
    this.unanswered = undefined;
    this.answered = undefined;
    return false;
  }
}
