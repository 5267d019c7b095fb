import { setTimeout as sleep } from 'node:timers/promises';
import type { Command, View } from '@hangman/engine';
import type { Report } from '@hangman/protocol';
import { CAPS } from '../../../server/src/platform/limits.ts';
import { Interrupted, type Line, openLine } from './line.ts';
import { lead, type Progress, type Turn } from './script.ts';
import type { Table } from './tables.ts';

const RECONNECT_AFTER = 100;

export interface Tally {
  acknowledged: number;
  /** Commands sent again under the same id after a kill. */
  resent: number;
  /** Those of them that the server had saved but not yet acknowledged. */
  caughtBetween: number;
  lost: number;
  doubled: number;
  /** Results in the reports at the end, and how far that is from the rounds that the rooms have finished. */
  reported: number;
  misreported: number;
}

type Sent = Turn & { command: Command };

function lineOf(lines: Line[], seat: number): Line {
  const line = lines[seat];
  if (!line) throw new RangeError(`The room has no seat ${seat}.`);
  return line;
}

/** Plays every seat of a room as fast as it may, and holds the server to all that it has acknowledged. */
export class Witness {
  private promised?: Progress;
  private unanswered?: Sent;
  private answered?: Sent;
  private commands = 0;
  private stopping = false;

  constructor(
    private readonly url: string,
    private readonly table: Table,
    private readonly tally: Tally,
    /** Knocking until the server is back would take the processor from its start. */
    private readonly whenUp: () => Promise<void>,
  ) {}

  /** Ends after a last check on a new connection, so `stop` belongs between a kill and the restart. */
  async play(): Promise<void> {
    for (;;) {
      const last = this.stopping;
      const opening = this.table.seats.map((seat) => openLine(this.url, seat));
      try {
        const lines = await Promise.all(opening);
        let view = await this.resume(lines);
        if (last) return await this.checkReport(view);
        while (!this.stopping) {
          const next = this.nextAfter(view);
          if (next) view = await this.deliver(lines, next);
          else await sleep(RECONNECT_AFTER);
        }
      } catch (error) {
        if (!(error instanceof Interrupted)) throw error;
      } finally {
        for (const line of await Promise.allSettled(opening)) if ('value' in line) line.value.close();
      }
      await sleep(RECONNECT_AFTER);
      await this.whenUp();
    }
  }

  stop(): void {
    this.stopping = true;
  }

  private nextAfter(view: View): Sent | undefined {
    const turn = this.table.script.turnAfter(view);
    return (
      turn && { ...turn, command: { ...turn.action, id: `c${this.commands++}`, round: view.round.number } }
    );
  }

  private async resume(lines: Line[]): Promise<View> {
    const { unanswered, answered } = this;
    const view = lineOf(lines, 0).view();
    const saved = unanswered && lead(this.table.script.progressOf(view), unanswered.leadsTo) === 0;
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
  private async deliver(lines: Line[], sent: Sent): Promise<View> {
    const isNew = sent !== this.answered;
    if (isNew) this.unanswered = sent;
    const refusal = await lineOf(lines, sent.by).send(sent.command);
    const view = lineOf(lines, sent.by).view();
    if (isNew) this.unanswered = undefined;
    if (isNew && !refusal) this.tally.acknowledged++;
    this.answered = sent;
    this.promised = sent.leadsTo;
    if (!refusal) {
      this.check(view);
    } else if (lead(this.table.script.progressOf(view), sent.leadsTo) === 0) {
      // Its first copy stands in its way: the server ran it again, and only the rules saved it.
      this.tally.doubled++;
    } else {
      throw new Error(`Room ${view.code} refused a fair "${sent.command.type}": ${refusal.message}`);
    }
    return view;
  }

  private async checkReport({ round, players, guessing }: View): Promise<void> {
    const { url, key } = this.table.report;
    const response = await fetch(url, { headers: { Authorization: `Bearer ${key}` } });
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    const reported = ((await response.json()) as Report).players.flatMap(({ results }) => results).length;
    const kept = guessing === 'race' ? Infinity : CAPS.rounds;
    const finished = Math.min(kept, round.results ? round.number : round.number - 1);
    const suspects = players.filter(({ role }) => role === 'suspect').length;
    this.tally.reported += reported;
    this.tally.misreported += Math.abs(reported - finished * suspects);
  }

  /** Counts a difference once: play goes on from where the server says that the room is. */
  private check(view: View): boolean {
    this.promised ??= this.table.script.progressOf(view);
    const ahead = lead(this.table.script.progressOf(view), this.promised);
    if (ahead === 0) return true;
    this.tally[ahead > 0 ? 'doubled' : 'lost'] += Math.abs(ahead);
    this.promised = this.table.script.progressOf(view);
    this.unanswered = undefined;
    this.answered = undefined;
    return false;
  }
}
