import {
  CREATOR,
  distinctName,
  type Room,
  readName,
  readText,
  showsSomething,
  unwrap,
} from '@hangman/engine';
import { CLASSES, type NewClass, type Pupil } from '@hangman/protocol';
import { newLearnerCode, tokenOf } from '../learners/code.ts';
import { fewAtATime } from '../platform/in-lots.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf, newPlainSecret } from '../platform/secrets.ts';
import type { Reports } from '../reports/reports.ts';
import { setToken } from '../reports/statements.ts';
import type { ReportStore } from '../reports/store.ts';
import { lessonIdOf } from '../reports/stored.ts';
import type { RoomFactory } from '../rooms/factory.ts';
import type { ClassStore, OpenClass } from './store.ts';

interface Needs {
  classStore: ClassStore;
  reportStore: ReportStore;
  reports: Reports;
  roomFactory: RoomFactory;
}

const AT_ONCE = { reports: 8, goes: 32 };

function readClassName(typed: string): string {
  const name = unwrap(readText(typed, 'name', CLASSES.name));
  if (!showsSomething(name)) throw refusal('no_name.class');
  return name;
}

/** The room that has the go's code may be another one by now. */
function seatOfGo(room: Room, report: string, player: string): number | undefined {
  if (room.assignment?.id === report && room.assignment.pupil === player) return CREATOR;
  return lessonIdOf(room) === report ? Number(player) : undefined;
}

const namesOf = (pupils: Pupil[]) => pupils.map(({ name }) => name);

/** A teacher's names are not put to the family filter: no child is locked out by their own. */
function newPupils(typed: string[], others: Pupil[]): Pupil[] {
  if (typed.length + others.length > CLASSES.pupils) throw refusal('too_large.class', CLASSES.pupils);
  const taken = namesOf(others);
  return typed.map((each) => {
    const name = distinctName(readName(each), taken);
    taken.push(name);
    return { id: newPlainSecret(), name, code: newLearnerCode() };
  });
}

/** Who is in a class. */
export class Roll {
  constructor(private readonly needs: Needs) {}

  async create(name: string, names: string[]): Promise<NewClass> {
    const made = { id: newPlainSecret(), key: newPlainSecret(), pupils: newPupils(names, []) };
    await this.needs.classStore.add(made, readClassName(name), made.pupils);
    return made;
  }

  rename({ id }: OpenClass, name: string): Promise<void> {
    return this.needs.classStore.rename(id, readClassName(name));
  }

  /** Its lessons' rooms go first, as nothing else would lead to them afterwards. */
  async delete({ id }: OpenClass): Promise<void> {
    const { reportStore, reports, classStore } = this.needs;
    await fewAtATime(await reportStore.ofClass(id), AT_ONCE.reports, async (report) =>
      reports.delete(await reports.withRoom(report)),
    );
    await classStore.delete(id);
    await reports.deleteAbandonedRooms();
  }

  async addPupils(opened: OpenClass, names: string[]): Promise<Pupil[]> {
    const { classStore } = this.needs;
    const pupils = newPupils(names, await classStore.pupils(opened));
    await classStore.addPupils(opened, pupils);
    return pupils;
  }

  async renamePupil(opened: OpenClass, id: string, typed: string): Promise<Pupil> {
    const { pupil, others } = await this.find(opened, id);
    const renamed = { ...pupil, name: distinctName(readName(typed), namesOf(others)) };
    await this.needs.classStore.savePupil(opened, renamed);
    return renamed;
  }

  /** The seats that the old code opened go to the new one, so that a lost card opens nothing. */
  async replaceCode(opened: OpenClass, id: string): Promise<Pupil> {
    const { classStore, reportStore, roomFactory } = this.needs;
    const { pupil } = await this.find(opened, id);
    const renewed = { ...pupil, code: newLearnerCode() };
    const tokenHashIn = (report: string) => hashOf(tokenOf(renewed.code, report));
    const goes = await reportStore.goesOf(id);
    // Seats go by their ids, so that asking again mends a replacement that a crash cut short.
    await fewAtATime(goes, AT_ONCE.goes, async ({ report, id: player, code }) => {
      if (code)
        await roomFactory.replaceToken(code, (room) => seatOfGo(room, report, player), tokenHashIn(report));
    });
    const records = goes
      .filter(({ code }) => code)
      .map((go) => setToken(go.report, go.id, tokenHashIn(go.report)));
    await classStore.savePupil(opened, renewed, records);
    return renewed;
  }

  async deletePupil(opened: OpenClass, id: string): Promise<void> {
    const { classStore, reportStore, reports } = this.needs;
    await this.find(opened, id);
    const work = new Map((await reportStore.ofClass(opened.id)).map((report) => [report.id, report]));
    await fewAtATime(await reportStore.goesOf(id), AT_ONCE.goes, async (go) => {
      const report = work.get(go.report);
      if (report) await reports.forget(await reports.withRoom(report), go.id);
    });
    await classStore.deletePupil(opened.id, id);
    await reports.deleteAbandonedRooms();
  }

  private async find(opened: OpenClass, id: string) {
    const pupils = await this.needs.classStore.pupils(opened);
    const pupil = pupils.find((each) => each.id === id);
    if (!pupil) throw refusal('unknown_pupil.class');
    return { pupil, others: pupils.filter((each) => each !== pupil) };
  }
}
