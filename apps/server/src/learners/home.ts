import { CREATOR, isMatchOver, type Room, seatOf } from '@hangman/engine';
import type { LearnerHome, Learning } from '@hangman/protocol';
import type { ReportStore } from '../reports/store.ts';
import { lessonIdOf, type StoredReport } from '../reports/stored.ts';
import type { RoomStore } from '../rooms/store.ts';
import type { Learner } from './store.ts';

export interface HomeNeeds {
  reportStore: ReportStore;
  roomStore: RoomStore;
}

/** A teacher may have opened a few, and gone back to an earlier one. */
const LESSONS_TRIED = 5;

const isRunning = (room: Room) => seatOf(room, CREATOR)?.presence !== 'gone' && !isMatchOver(room);

async function runningLesson(lessons: StoredReport[], roomStore: RoomStore): Promise<LearnerHome['race']> {
  const rooms = (await roomStore.peek(lessons.flatMap(({ code }) => code ?? []))).filter(isRunning);
  const [room] = lessons.flatMap(({ id }) => rooms.filter((each) => lessonIdOf(each) === id));
  return room && { code: room.code, title: room.source.listName };
}

/** What waits for a learner. It tells nothing of their classmates. */
export async function homeOf(
  learner: Learner,
  { reportStore, roomStore }: HomeNeeds,
): Promise<Omit<LearnerHome, keyof Learning>> {
  const { id, name } = learner;
  if (!learner.class) return { id, work: [] };
  const reports = await reportStore.ofClass(learner.class.id);
  const goes = new Map((await reportStore.goesOf(id)).map((go) => [go.report, go]));
  const work = reports
    .filter(({ kind }) => kind === 'homework')
    .map(({ id, title, count = 0, due }) => {
      return {
        id,
        name: title,
        count,
        due,
        started: goes.has(id),
        finished: Boolean(goes.get(id)?.finished),
      };
    });
  const lessons = reports.filter(({ kind }) => kind === 'lesson').slice(0, LESSONS_TRIED);
  return { id, name, className: learner.class.name, work, race: await runningLesson(lessons, roomStore) };
}
