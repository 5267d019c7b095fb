import {
  forgetPlayer,
  isHostOrCreator,
  modeOf,
  Refusal,
  type Room,
  recordWithout,
  type World,
} from '@hangman/engine';
import { HOMEWORK, type ListSummary, type Report } from '@hangman/protocol';
import { summaryOfSet, type WordSets, wordSetOf } from '../lists/word-sets.ts';
import type { Expiry } from '../platform/expiry.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf } from '../platform/secrets.ts';
import { seatWith } from '../rooms/access.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { RoomScheduler } from '../rooms/scheduler.ts';
import type { RoomStore } from '../rooms/store.ts';
import { reportOf, wordsOf } from './report.ts';
import type { ReportStore } from './store.ts';
import { lessonIdOf, type StoredReport } from './stored.ts';

interface Needs {
  reportStore: ReportStore;
  wordSets: WordSets;
  rooms: Rooms;
  roomStore: RoomStore;
  scheduler: RoomScheduler;
  world: World;
}

/** A report whose key has been checked. A lesson's comes with its room's code, for as long as the room lasts. */
export type OpenReport = StoredReport & { room?: string };

/** That of a lesson in which no round has been finished yet. */
function emptyReport(room: Room): StoredReport {
  const now = Date.now();
  return {
    ...{ id: lessonIdOf(room), keyHash: '', kind: 'lesson', title: '', language: room.source.language },
    ...{ lasting: false, revision: 0, createdAt: now, updatedAt: now, usedAt: now },
  };
}

function unlessLost(error: unknown): undefined {
  if (error instanceof Refusal && ['unknown_room', 'damaged_room'].includes(error.code)) return undefined;
  throw error;
}

/** What a teacher can do with a report. */
export class Reports {
  constructor(private readonly needs: Needs) {}

  async openHomework(id: string, key: string | undefined): Promise<OpenReport> {
    const { reportStore } = this.needs;
    const report = await reportStore.find('homework', id);
    if (!report) throw refusal('unknown_assignment');
    if (!key || hashOf(key) !== report.keyHash) throw refusal('wrong_key');
    return this.used(report);
  }

  async openLesson(code: string, token: string | undefined): Promise<OpenReport> {
    const { reportStore, rooms } = this.needs;
    const room = await rooms.read(code).catch(unlessLost);
    if (room && !modeOf(room).confidential && isHostOrCreator(room, seatWith(room, token))) {
      const report = await reportStore.find('lesson', lessonIdOf(room));
      return { ...(report ? await this.used(report) : emptyReport(room)), room: code };
    }
    // The room that has the code now may be another one.
    const earlier = token && (await reportStore.lesson(code, hashOf(token)));
    if (earlier && earlier.id !== (room && lessonIdOf(room))) return this.used(earlier);
    throw refusal(room ? 'wrong_key' : 'unknown_report');
  }

  async read(report: OpenReport): Promise<Report> {
    return reportOf(report, await this.needs.reportStore.records(report.id));
  }

  /** The list is the teacher's from then on, and stays if the report is deleted. */
  async hardWords(
    report: OpenReport,
    count: number = HOMEWORK.words,
    name = report.title,
  ): Promise<ListSummary> {
    const { reportStore, wordSets } = this.needs;
    const hard = wordsOf(report, await reportStore.records(report.id)).filter((word) => word.hard);
    const language = hard[0]?.language;
    if (!language) throw refusal('nothing_missed');
    const entries = hard
      .filter((word) => word.language === language)
      .slice(0, count)
      .map(({ entry }) => entry);
    const set = wordSetOf(report.keyHash, { name: name || 'Word list', language, entries });
    await wordSets.add(set);
    return summaryOfSet(set);
  }

  /** The room goes first, so that no round can begin the report again. */
  async delete({ id, room }: OpenReport): Promise<void> {
    if (room) await this.deleteRooms([room]);
    await this.needs.reportStore.delete(id);
    await this.deleteAbandonedRooms();
  }

  async deletePlayer({ id, room }: OpenReport, player: string): Promise<void> {
    const { reportStore } = this.needs;
    if (!(await reportStore.players(id)).some((each) => each.id === player)) throw refusal('unknown_pupil');
    if (room) await this.takeOutOf(room, Number(player));
    await reportStore.deletePlayer(id, player);
    await this.deleteAbandonedRooms();
  }

  async expire(expiry: Expiry): Promise<void> {
    await this.needs.reportStore.expire(expiry);
    await this.deleteAbandonedRooms();
  }

  private async used(report: StoredReport): Promise<StoredReport> {
    await this.needs.reportStore.noteUse(report);
    return { ...report, usedAt: Math.max(report.usedAt, Date.now()) };
  }

  private async takeOutOf(code: string, seat: number): Promise<void> {
    const { rooms, roomStore, world } = this.needs;
    const clearHistory = () => roomStore.rewriteRounds(code, (record) => recordWithout(record, seat));
    // First as well, since the room's change drops the player from the report, and a retry would not find them.
    await clearHistory();
    await rooms.change(code, (room) => forgetPlayer(room, seat, world));
    await clearHistory();
  }

  private async deleteAbandonedRooms(): Promise<void> {
    for (;;) {
      const codes = await this.needs.reportStore.abandonedRooms();
      if (codes.length === 0) return;
      await this.deleteRooms(codes);
    }
  }

  /** Other nodes find out at their next check. */
  private async deleteRooms(codes: string[]): Promise<void> {
    const { roomStore, scheduler } = this.needs;
    await roomStore.delete(codes);
    await Promise.all(codes.map((code) => scheduler.catchUp(code)));
  }
}
