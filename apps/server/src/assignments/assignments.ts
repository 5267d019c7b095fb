import { DEFAULT_SETTINGS, type Room, readText, showsSomething, unwrap } from '@hangman/engine';
import {
  type AssignmentSummary,
  HOMEWORK,
  type HomeworkProgress,
  type NewAssignment,
  type Seating,
  type SetAssignment,
} from '@hangman/protocol';
import type { Lists } from '../lists/lists.ts';
import { type WordSets, wordSetOf } from '../lists/word-sets.ts';
import { refusal } from '../platform/refusals.ts';
import { hashOf, newPlainSecret, newSecret } from '../platform/secrets.ts';
import { attemptsOf } from '../reports/report.ts';
import type { ReportStore } from '../reports/store.ts';
import { resultOf } from '../reports/stored.ts';
import type { RoomFactory } from '../rooms/factory.ts';
import { historyOf } from '../rooms/history.ts';
import type { RoomStore } from '../rooms/store.ts';
import type { SolverPool } from '../solver/pool.ts';
import type { AssignmentStore, StoredAssignment } from './store.ts';

interface Needs {
  assignmentStore: AssignmentStore;
  reportStore: ReportStore;
  roomStore: RoomStore;
  roomFactory: RoomFactory;
  lists: Lists;
  wordSets: WordSets;
  solverFor(caller: string): SolverPool;
  mostPupils: number;
}

export function summaryOf({ id, name, count, due, language, settings }: StoredAssignment): AssignmentSummary {
  return { id, name, count, due, language, picture: settings.picture, misses: settings.misses };
}

/** Each room has a seed of its own, so each pupil gets the words in their own order. */
function settingsOf({ settings }: StoredAssignment, list: string, rounds: number) {
  return { ...settings, judge: 'file', order: 'random', chat: false, list, rounds } as const;
}

/** Words that a teacher sets, and that each pupil plays in a room of their own. */
export class Assignments {
  constructor(private readonly needs: Needs) {}

  /** The route has checked the list's key by now. */
  async create(asked: NewAssignment, caller: string): Promise<SetAssignment> {
    const { lists, solverFor, assignmentStore } = this.needs;
    const typed = unwrap(readText(asked.name ?? '', 'name', HOMEWORK.name));
    const settings = {
      misses: asked.misses ?? DEFAULT_SETTINGS.misses,
      hints: asked.hints ?? DEFAULT_SETTINGS.hints,
      picture: asked.picture ?? DEFAULT_SETTINGS.picture,
      pictureClue: asked.pictureClue ?? DEFAULT_SETTINGS.pictureClue,
      accents: asked.accents ?? DEFAULT_SETTINGS.accents,
    };
    const list = await lists.find(asked.list);
    const { language } = list;
    const wanted = { language, accents: settings.accents, count: asked.count ?? HOMEWORK.words };
    const entries = await solverFor(caller).ask('dealing', 'sample', { list }, wanted);
    const name = showsSomething(typed) ? typed : list.name;
    const words = { id: newSecret(), name, language, entries };
    const [id, key] = [newPlainSecret(), newPlainSecret()];
    const summary = { id, name, language, count: entries.length, due: asked.due ?? undefined };
    await assignmentStore.add({ ...summary, words: words.id, settings }, hashOf(key), words);
    return { id, key };
  }

  async find(id: string): Promise<StoredAssignment> {
    const assignment = await this.needs.assignmentStore.assignment(id);
    if (!assignment) throw refusal('unknown_assignment');
    return assignment;
  }

  async start(assignment: StoredAssignment, name: string): Promise<Seating> {
    const { reportStore, roomFactory, mostPupils } = this.needs;
    const { id, due, words, count } = assignment;
    if ((await reportStore.players(id)).length >= mostPupils) throw refusal('full.pupils');
    const settings = settingsOf(assignment, words, count);
    return roomFactory.create(name, 'suspect', { settings, assignment: { id, due, pupil: newSecret() } });
  }

  async progress(room: Room): Promise<HomeworkProgress> {
    const { reportStore, roomStore } = this.needs;
    if (!room.assignment) throw refusal('not_homework');
    const { id, due, pupil, practice = false } = room.assignment;
    const assignment = summaryOf(await this.find(id));
    const attempts = attemptsOf({ kind: 'homework', due }, await reportStore.players(id));
    const own = attempts.find((each) => each.id === pupil);
    if (!own) throw refusal('unknown_pupil');
    const results = (await historyOf(room, roomStore)).map(({ round }) => resultOf(round)).reverse();
    const finished = results.length >= room.settings.rounds;
    return { assignment, practice, finished, attempt: own.attempt, late: own.late, results };
  }

  /** A room of the words that were lost in this one. Nothing of it is reported. */
  async practise(room: Room): Promise<Seating> {
    const { wordSets, roomFactory } = this.needs;
    if (!room.assignment) throw refusal('not_homework');
    const progress = await this.progress(room);
    if (!progress.finished) throw refusal('homework_unfinished');
    const entries = progress.results
      .filter(({ outcome }) => outcome === 'lost')
      .map(({ phrase, clue }) => ({ phrase, clue }))
      .sort((a, b) => a.phrase.localeCompare(b.phrase));
    if (entries.length === 0) throw refusal('nothing_missed');
    const assignment = await this.find(progress.assignment.id);
    const { id, name, language } = assignment;
    const set = wordSetOf(assignment.words, { name, language, entries });
    await wordSets.add(set, id);
    return roomFactory.create(room.seats[0]?.name ?? '', 'suspect', {
      settings: settingsOf(assignment, set.id, entries.length),
      assignment: { ...room.assignment, practice: true },
    });
  }
}
