import { forgetPlayer, isHostOrCreator, modeOf, type Room, recordWithout, type World } from '@hangman/engine';
import { type ListSummary, type Report, type ReportChanges, reportAfter } from '@hangman/protocol';
import type { WordSets } from '../lists/word-sets.ts';
import type { Expiry } from '../platform/expiry.ts';
import { inLots } from '../platform/in-lots.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf } from '../platform/secrets.ts';
import { seatWith } from '../rooms/access.ts';
import { type Rooms, unlessLost } from '../rooms/rooms.ts';
import type { RoomScheduler } from '../rooms/scheduler.ts';
import type { RoomStore } from '../rooms/store.ts';
import { changesOf } from './report.ts';
import type { ReportStore } from './store.ts';
import { entryOf, lessonIdOf, type StoredReport } from './stored.ts';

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

/** What a teacher can do with a report. */
export class Reports {
  constructor(private readonly needs: Needs) {}

  async openHomework(id: string, key: string | undefined): Promise<OpenReport> {
    const { reportStore } = this.needs;
    const report = await reportStore.find('homework', id);
    if (!report) throw refusal('unknown_assignment');
    if (!(await reportStore.isKeyOf(report, key))) throw refusal('wrong_key');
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
    const isCurrent = earlier && earlier.id === (room && lessonIdOf(room));
    // Someone who once hosted a room that is still there has no say in it, unless it is their class's.
    if (earlier && (!isCurrent || earlier.class))
      return { ...(await this.used(earlier)), room: isCurrent ? code : undefined };
    throw refusal(room ? 'wrong_key' : 'unknown_report');
  }

  /** A lesson's report with its room, if that is still there. */
  async withRoom(report: StoredReport): Promise<OpenReport> {
    const room = report.code && (await this.needs.rooms.read(report.code).catch(unlessLost));
    return room && lessonIdOf(room) === report.id ? { ...report, room: room.code } : report;
  }

  async changes(report: StoredReport, since: number): Promise<ReportChanges> {
    // A revision from the future is from before a backup was restored.
    const from = since > report.revision ? 0 : since;
    return changesOf(report, await this.records(report, from), from);
  }

  async read(report: StoredReport): Promise<Report> {
    return reportAfter(await this.changes(report, 0));
  }

  /** The list is the teacher's from then on, and stays if the report is deleted. */
  async hardWords(report: StoredReport, count?: number, name = report.title): Promise<ListSummary> {
    const records = await this.records(report, 0);
    const byPhrase = new Map([...records.results.values()].flat().map((result) => [result.phrase, result]));
    const words = reportAfter(changesOf(report, records, 0))
      .words.filter(({ hard }) => hard)
      .flatMap(({ phrase }) => byPhrase.get(phrase) ?? [])
      .map((result) => ({ entry: entryOf(result), language: result.language }));
    return this.needs.wordSets.addHardWords(report.keyHash, name || 'Word list', words, count);
  }

  /** Says which pupil a guest in their class's lesson was. A wrong match is put right by another. */
  async match(report: StoredReport, player: string, pupil: string): Promise<void> {
    const { reportStore } = this.needs;
    const pupils = report.class && report.kind === 'lesson' ? await reportStore.pupilsOf(report.class) : [];
    if (!pupils.some(({ id }) => id === pupil)) throw refusal('unknown_pupil.class');
    await this.checkPlayer(report.id, player);
    await reportStore.match(report.id, player, pupil);
  }

  /** The room goes first, so that no round can begin the report again. */
  async delete({ id, room }: OpenReport): Promise<void> {
    if (room) await this.deleteRooms([room]);
    await this.needs.reportStore.delete(id);
    await this.deleteAbandonedRooms();
  }

  async deletePlayer(report: OpenReport, player: string): Promise<void> {
    await this.checkPlayer(report.id, player);
    await this.forget(report, player);
    await this.deleteAbandonedRooms();
  }

  /** It is no fault if the player has gone already. */
  async forget({ id, room }: OpenReport, player: string): Promise<void> {
    if (room) await this.takeOutOf(room, Number(player));
    await this.needs.reportStore.deletePlayer(id, player);
  }

  async expire(expiry: Expiry): Promise<void> {
    await this.needs.reportStore.expire(expiry);
    await this.deleteAbandonedRooms();
  }

  private async checkPlayer(report: string, player: string): Promise<void> {
    const players = await this.needs.reportStore.players(report);
    if (!players.some(({ id }) => id === player)) throw refusal('unknown_pupil');
  }

  private async records(report: StoredReport, since: number) {
    const { reportStore } = this.needs;
    const players = await reportStore.players(report.id);
    const changed = players.filter(({ revision }) => revision > since);
    return {
      players,
      results: new Map(
        await inLots(changed, async ({ id }) => [id, await reportStore.results(report.id, id)] as const),
      ),
      pupils: report.class ? await reportStore.pupilsOf(report.class) : undefined,
    };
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

  async deleteAbandonedRooms(): Promise<void> {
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
