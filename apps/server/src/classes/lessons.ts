import { isLesson, type Room } from '@hangman/engine';
import type { newRoomSchema, Seating } from '@hangman/protocol';
import type { z } from 'zod';
import { tokenOf } from '../learners/code.ts';
import type { Learner, LearnerStore } from '../learners/store.ts';
import type { Database } from '../platform/database/database.ts';
import { openLesson } from '../reports/recorder.ts';
import { noteChange, writePlayers } from '../reports/statements.ts';
import type { ReportStore } from '../reports/store.ts';
import { lessonIdOf } from '../reports/stored.ts';
import type { RoomFactory } from '../rooms/factory.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { OpenClass } from './store.ts';

interface Needs {
  db: Database;
  rooms: Rooms;
  roomFactory: RoomFactory;
  reportStore: ReportStore;
  learnerStore: LearnerStore;
}

/** A pupil whose code has been checked, and the lesson of their class that they ask for. */
interface Arrival {
  code: string;
  report: string;
  pupil: Learner;
}

/** Rooms that a class plays in. The room knows nothing of the class: its report says which seat is which pupil. */
export class Lessons {
  constructor(private readonly needs: Needs) {}

  open({ id }: OpenClass, { name, role, settings, from }: z.infer<typeof newRoomSchema>, caller: string) {
    return this.needs.roomFactory.create(
      name,
      role,
      {
        // The pupils' names are for those who play.
        settings: { watchers: 'nobody', ...settings, classroom: true },
        from: from ?? undefined,
        records: (room) => openLesson(room, id),
      },
      caller,
    );
  }

  async has(room: Room): Promise<boolean> {
    const lesson = isLesson(room) ? await this.needs.reportStore.find('lesson', lessonIdOf(room)) : undefined;
    return Boolean(lesson?.class);
  }

  async find(code: string, pupilsCode: string | undefined): Promise<Arrival> {
    const { rooms, reportStore, learnerStore } = this.needs;
    const report = lessonIdOf(await rooms.read(code));
    const lesson = await reportStore.find('lesson', report);
    return { code, report, pupil: await learnerStore.pupilOf(lesson?.class, pupilsCode) };
  }

  /** The same seat each time, on any device. */
  async seat({ code, report, pupil }: Arrival): Promise<Seating> {
    const { db, roomFactory } = this.needs;
    const token = tokenOf(pupil.code, report);
    const { id, tokenHash } = await roomFactory.seatKnown(code, pupil.name, token);
    const player = { name: pupil.name, person: pupil.id, code, tokenHash, finished: 0 } as const;
    await db.write(noteChange(report), ...writePlayers(report, { [id]: player }));
    return { code, token };
  }
}
