import type { Learning, NewSitting, Seating, Sitting, StudyQuery } from '@hangman/protocol';
import { type Library, translated } from '@hangman/words';
import type { Lists } from '../lists/lists.ts';
import type { WordSets } from '../lists/word-sets.ts';
import { refusal } from '../platform/refusals.ts';
import type { Reports } from '../reports/reports.ts';
import { linkRoom, noteChange, writePlayers } from '../reports/statements.ts';
import type { ReportStore } from '../reports/store.ts';
import { shownResult } from '../reports/stored.ts';
import type { RoomFactory } from '../rooms/factory.ts';
import type { RoomStore } from '../rooms/store.ts';
import { tokenOf } from './code.ts';
import { type History, practiceId, type StoredSitting } from './history.ts';
import { dueIn, freshIn, progressOf } from './progress.ts';
import { sittingOf } from './schedule.ts';
import type { Learner } from './store.ts';
import { type Asker, dayAt, type Studies, type Study } from './studies.ts';

interface Needs {
  history: History;
  studies: Studies;
  library: Library;
  lists: Lists;
  wordSets: WordSets;
  reports: Reports;
  reportStore: ReportStore;
  roomFactory: RoomFactory;
  roomStore: RoomStore;
}

/** A room has one language: the list's or, if that has nothing today, that of the word which has waited longest. */
function choose(study: Study, listId: string | undefined, today: number) {
  const list = study.lists.find(({ id }) => id === listId);
  const due = dueIn(study.words, today);
  const dueInLanguage = (language: string) => due.filter((word) => word.language === language);
  if (list) {
    const words = sittingOf(dueInLanguage(list.language), freshIn(study, list, today));
    if (words.length > 0) return { name: list.name, language: list.language, words };
  }
  const language = due[0]?.language;
  if (!language) throw refusal('nothing_due');
  return { name: 'Practice', language, words: sittingOf(dueInLanguage(language), []) };
}

const seatIn = ({ code, report }: StoredSitting, learner: Learner): Seating => ({
  code,
  token: tokenOf(learner.code, report),
});

/** A learner's sittings. They have one at a time, which is the same on every device. */
export class Practice {
  constructor(private readonly needs: Needs) {}

  async progress(asker: Asker, reader: StudyQuery['language']): Promise<Learning> {
    const study = await this.needs.studies.of(asker);
    return progressOf(study, dayAt(Date.now(), asker.offset), (language, entries) =>
      translated(this.needs.library, { language, entries }, reader),
    );
  }

  /** Goes on with today's sitting, if there is one on this list. Any other gives way, and keeps its results. */
  async start(asker: Asker, asked: NewSitting): Promise<Seating> {
    const { history, studies, lists, reports } = this.needs;
    const { learner, offset } = asker;
    const today = dayAt(Date.now(), offset);
    const list = typeof asked.list === 'string' ? await lists.find(asked.list) : undefined;
    const report = practiceId(learner.id, list?.id);
    await history.takeUp(learner.id, list);
    const last = await history.lastSitting(learner.id);
    const fits = last && (!list || last.report === report) && dayAt(last.playedAt, offset) === today;
    if (fits && (await this.isUnderWay(last))) return seatIn(last, learner);

    const chosen = choose(await studies.of(asker), list?.id, today);
    await this.open(learner, { report, id: String(Number(last?.id ?? 0) + 1) }, chosen, asked);
    // Of two presses at once, both make a room for the same sitting, and the first stands.
    await history.abandonEarlier(learner.id);
    await reports.deleteAbandonedRooms();
    const made = await history.lastSitting(learner.id);
    if (!made) throw refusal('unknown_learner');
    return seatIn(made, learner);
  }

  /** How the last sitting went. A word that is still to be spelled is left out. */
  async last(learner: Learner, reader: StudyQuery['language']): Promise<Sitting> {
    const { history, reportStore, library } = this.needs;
    const last = await history.lastSitting(learner.id);
    if (!last) return { finished: false, results: [] };
    const results = (await reportStore.results(last.report, last.id)).filter(({ spelling }) => spelling);
    const language = results[0]?.language;
    const shown = language ? translated(library, { language, entries: results }, reader) : [];
    return { finished: last.finished === 1, language, results: shown.map(shownResult) };
  }

  /** Its room may have expired, and its code have gone to another. */
  private async isUnderWay({ finished, code, report }: StoredSitting): Promise<boolean> {
    return !finished && (await this.needs.roomStore.peek([code]))[0]?.assignment?.id === report;
  }

  private open(
    learner: Learner,
    { report, id }: Pick<StoredSitting, 'report' | 'id'>,
    { words, ...heading }: ReturnType<typeof choose>,
    { language: reader, picture }: NewSitting,
  ): Promise<Seating> {
    const { wordSets, roomFactory } = this.needs;
    const name = learner.name || 'Player';
    return wordSets.forRoom({ ...heading, entries: words.map(({ entry }) => entry) }, (list, giveTo) =>
      roomFactory.create(name, 'suspect', {
        knownName: true,
        token: tokenOf(learner.code, report),
        settings: { judge: 'file', order: 'sequential', chat: false, list, ...(picture && { picture }) },
        drill: { words: words.map((word) => ({ ...word, spelling: true })), reader: reader ?? undefined },
        assignment: { id: report, pupil: id, sitting: true },
        records: ({ code }) => [
          giveTo(code),
          noteChange(report),
          ...writePlayers(report, { [id]: { name, person: learner.id, code, finished: 0 } }),
          linkRoom(code, report, id),
        ],
      }),
    );
  }
}
